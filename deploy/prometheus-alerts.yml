# Sample rules for Prometheus. Scrape every Loopgate process, and tune the thresholds to your loops.
groups:
  - name: loopgate
    rules:
      - alert: LoopgateDatabaseDown
        expr: loopgate_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Postgres."
      - alert: LoopgateDiskNearlyFull
        expr: min(loopgate_disk_free_bytes / loopgate_disk_bytes) < 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Less than a tenth of the database's disk is free. Once it is full, nothing can be stored.
      - alert: LoopgateNoWorker
        expr: max(loopgate_workers_consuming) == 0 or absent(loopgate_workers_consuming)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No worker is doing the background work, so schedules and timeouts have stopped.
      - alert: LoopgateWorkOverdue
        expr: max(loopgate_overdue_slots + loopgate_overdue_deadlines) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value }} slots and deadlines are overdue. Read the workers' logs, or add a worker."
      - alert: LoopgateSweepsFailing
        expr: sum by (duty) (rate(loopgate_sweep_failures_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The duty {{ $labels.duty }} keeps failing. The workers' logs say why."
      - alert: LoopgateJobQueueDown
        expr: loopgate_job_queue_up == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot reach the job queue. Work goes on, about a second later."
      - alert: LoopgateSlotsLate
        expr: histogram_quantile(0.99, sum by (le) (rate(loopgate_slot_lateness_seconds_bucket[10m]))) > 5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 1% of scheduled cases start over 5 seconds late.
      - alert: LoopgateCasesFailing
        expr: sum(rate(loopgate_cases_ended_total{status="failed"}[15m])) / sum(rate(loopgate_cases_ended_total[15m])) > 0.2
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: More than a fifth of cases fail. The Monitor page names the loops.
      - alert: LoopgateCallsUnanswered
        expr: sum(rate(loopgate_calls_total{result=~"unknown|not_sent"}[15m])) / sum(rate(loopgate_calls_total[15m])) > 0.1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: More than a tenth of calls get no answer. An outside service may be down.
      - alert: LoopgateCallsWaiting
        expr: max(loopgate_ready_calls) > 1000
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} calls wait for a worker."
      - alert: LoopgateDeliveriesQueueing
        expr: max(loopgate_queued_deliveries) > 5000
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} webhook deliveries are queued. A loop refuses more at 10,000."
      - alert: LoopgateNotificationsLost
        expr: sum by (channel) (increase(loopgate_notifications_total{result="failed"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: "Messages by {{ $labels.channel }} were given up on. Settings lists them with their errors."
      - alert: LoopgateServerErrors
        expr: sum(rate(loopgate_http_responses_total{status=~"5.."}[5m])) / sum(rate(loopgate_http_responses_total[5m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 5% of requests get a server error.
