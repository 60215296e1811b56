# Needs the slack connection "on-call", and the http connection "ops" with POST /services/{name}/restart.
# In Alertmanager, give the receiver this loop's address and token with send_resolved: true, and the route
# group_by: ["..."], so that each alert comes by itself. An alert names its service in the label "service".
name: Alert and restart
description: Gives an alert ten minutes to resolve. If it does not, tells the team and restarts the service.
# A third restart of one service within an hour is refused, and the case escalates.
suggested_mandate:
  allow:
    - action: notify.send
      where: [{ arg: connection, equals: on-call }]
      limits: [{ calls: 100, per: 1h }]
    - action: http.send
      where:
        - { arg: connection, equals: ops }
        - { arg: method, equals: POST }
        - { arg: path, matches: "/services/[a-z0-9-]+/restart" }
      limits: [{ calls: 2, each: path, per: 1h }]
  otherwise: refuse
  connections: [on-call, ops]
spec:
  purpose: Restart a service whose alert lasts, and wake nobody for one that passes.
  trigger:
    webhook:
      verify: token
      key: "{{ trigger.body.groupKey }}"
      filter: "{{ trigger.body.status == 'firing' }}"
  nodes:
    - id: resolved
      node: wait_event
      match: "{{ event.body.status == 'resolved' }}"
      timeout: 10m
      then: { complete: It resolved by itself }
      on_timeout: { continue: true }

    - id: tell
      node: invoke_action
      action: notify.send
      args:
        connection: on-call
        text: "{{ trigger.body.commonLabels.alertname }} has been firing for ten minutes."
      on_fail: { continue: true }

    - id: restart
      node: invoke_action
      action: http.send
      args:
        connection: ops
        method: POST
        path: "/services/{{ url.encode(trigger.body.commonLabels.service) }}/restart"
      on_fail: { escalate: "The service was not restarted: {{ steps.restart.error.message }}" }
  autonomy: { effect_ceiling: irreversible }
  escalation: { max_open: 100 }
  budget: { max_open_cases: 100 }
