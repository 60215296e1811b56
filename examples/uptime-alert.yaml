# Needs the http connection "site", with GET /health, and the slack connection "on-call" (an incoming webhook).
name: Uptime alert
description: Checks a site every minute. Pages once when it goes down, and says so when it is back.
# Until you set this, each page waits for your approval. A site that keeps going up and down cannot flood the channel.
suggested_mandate:
  allow:
    - action: notify.send
      where:
        - { arg: connection, equals: on-call }
      limits:
        - { calls: 20, per: 1h }
  connections: [site, on-call]
spec:
  purpose: Tell whoever is on call about an outage, once.
  trigger:
    every: 1m
  nodes:
    # Memory carries the outage from one case to the next. Shadow cases have a memory of their own.
    - id: down_since
      node: invoke_action
      action: memory.get
      args: { key: down_since }

    # The retries keep a blip from waking anyone.
    - id: health
      node: invoke_action
      action: http.get
      args: { connection: site, path: /health }
      timeout: 10s
      retry: { max_attempts: 3, backoff: 2s }
      on_fail: { goto: is_news }

    # The site is up.
    - id: was_down
      node: deterministic_check
      check: is_true
      subject: "{{ steps.down_since.output.value != null }}"
      on_fail: { complete: Up }

    - id: all_clear
      node: invoke_action
      action: notify.send
      args:
        connection: on-call
        text: "The site is back. It was down since {{ steps.down_since.output.value }}."

    - id: forget
      node: invoke_action
      action: memory.set
      args: { key: down_since, value: null }
      then: { complete: Up again }

    # The site is down.
    - id: is_news
      node: deterministic_check
      check: is_true
      subject: "{{ steps.down_since.output.value == null }}"
      on_fail: { complete: Still down }

    - id: page
      node: invoke_action
      action: notify.send
      args:
        connection: on-call
        text: "The site is down: {{ steps.health.error.message }}"

    # Only after the page: if that failed, the next case tries again.
    - id: remember
      node: invoke_action
      action: memory.set
      args: { key: down_since, value: "{{ case.started_at }}" }
      then: { complete: Down }
  autonomy: { effect_ceiling: irreversible }
  # One case at a time, and a short life for each, so that a stuck one cannot stop the watch for long.
  budget: { max_open_cases: 1, max_wall_clock: 5m, max_backoff: 1m }
