# Needs the http connections "prometheus" and "github" (https://api.github.com, with a token that may write actions).
# Your pipeline posts {"deploy_id": "d-1", "version": "1.4.0", "previous": "1.3.2"} to the webhook after each deploy.
name: Deploy watch
description: Watches the error rate for ten minutes after a deploy. If it climbs, a rollback waits for your approval.
# It allows nothing, so every change waits for you, whatever a later revision says.
suggested_mandate:
  allow: []
  connections: [prometheus, github]
spec:
  purpose: Catch a bad deploy early, and have its rollback ready.
  trigger:
    webhook:
      verify: token
      id: "{{ trigger.body.deploy_id }}"
  inputs:
    - { name: version, type: string, required: true, default: "{{ trigger.body.version }}" }
    - { name: previous, type: string, required: true, default: "{{ trigger.body.previous }}" }
  nodes:
    - id: settle
      node: wait
      for: 2m

    # With no traffic this gives no result, where a plain division would give NaN.
    - id: errors
      node: invoke_action
      action: http.get
      args:
        connection: prometheus
        path: /api/v1/query
        query:
          query: >-
            (sum(rate(http_requests_total{code=~"5.."}[2m])) or vector(0))
            / (sum(rate(http_requests_total[2m])) > 0)
      on_fail: { escalate: "Cannot watch {{ inputs.version }}: {{ steps.errors.error.message }}" }

    - id: has_traffic
      node: deterministic_check
      check: greater_than
      subject: "{{ size(steps.errors.output.body.data.result) }}"
      expected: 0
      on_fail: { escalate: "No requests were measured after the deploy of {{ inputs.version }}" }

    # Prometheus gives a value as [time, "number"].
    - id: healthy
      node: deterministic_check
      check: less_than
      subject: "{{ double(steps.errors.output.body.data.result[0].value[1]) }}"
      expected: 0.02
      on_fail: { goto: roll_back }

    - id: watched_enough
      node: deterministic_check
      check: equals
      subject: "{{ steps.healthy.visits }}"
      expected: 5
      on_fail: { goto: settle }
      then: { complete: "{{ inputs.version }} stayed healthy" }

    # The mandate does not cover this, so it waits on a card that shows the exact request.
    - id: roll_back
      node: invoke_action
      action: http.send
      args:
        connection: github
        method: POST
        path: /repos/example/app/actions/workflows/deploy.yml/dispatches
        body:
          ref: main
          inputs: { version: "{{ inputs.previous }}" }
      on_reject: { complete: "{{ inputs.version }} stays, in spite of its errors" }
      on_fail: { escalate: "The rollback failed: {{ steps.roll_back.error.message }}" }

    - id: follow_up
      node: complete_escalate
      outcome: escalate
      reason: "{{ inputs.version }} failed too many requests. Check on the rollback to {{ inputs.previous }}."
  autonomy: { effect_ceiling: irreversible }
  # A rollback that nobody approved within the hour is stale, and is withdrawn.
  budget: { max_open_cases: 5, max_wall_clock: 1h }
  escalation: { on_budget_exhausted: escalate }
