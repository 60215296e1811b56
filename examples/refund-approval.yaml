# Needs the http connection "shop", with GET /orders/{id} and POST /refunds.
# The help desk posts {"request_id": "r-1", "order_id": "1001", "amount": 80, "reason": "Arrived broken"} to the webhook.
name: Refund approval
description: Checks each refund request against its order. Sends what its mandate covers, and asks you about the rest.
# The threshold is here and not in the spec, so once you have set it, no revision can move it. Until then, and above it,
# a refund waits on a card.
suggested_mandate:
  allow:
    - action: http.send
      where:
        - { arg: connection, equals: shop }
        - { arg: method, equals: POST }
        - { arg: path, equals: /refunds }
        - { arg: body.amount, at_most: 50 }
      limits:
        - { total: 500, of: body.amount, per: 1d }
        - { calls: 1, each: body.order_id, per: 30d }
  connections: [shop]
spec:
  purpose: Refund small amounts without delay, and have a person decide the large ones.
  trigger:
    webhook:
      verify: token
      # A request that is delivered twice starts one case.
      id: "{{ trigger.body.request_id }}"
  # As inputs, these can also be typed in to start a case by hand.
  inputs:
    - { name: order_id, type: string, required: true, default: "{{ trigger.body.order_id }}" }
    - { name: amount, type: number, required: true, default: "{{ trigger.body.amount }}" }
    - name: reason
      type: string
      default: "{{ has(trigger.body.reason) ? trigger.body.reason : 'None given' }}"
  nodes:
    # The id goes into a path, where a slash or a question mark would have a meaning.
    - id: plain_id
      node: deterministic_check
      check: matches
      subject: "{{ inputs.order_id }}"
      expected: "^[A-Za-z0-9_-]+$"
      on_fail: { escalate: "{{ inputs.order_id }} is not an order id" }

    - id: order
      node: invoke_action
      action: http.get
      args: { connection: shop, path: "/orders/{{ inputs.order_id }}" }
      on_fail: { escalate: "Could not read order {{ inputs.order_id }}: {{ steps.order.error.message }}" }

    # Half a cent of slack, because fractions do not add up exactly.
    - id: covered
      node: deterministic_check
      check: is_true
      subject: >-
        {{ inputs.amount > 0
        && inputs.amount < steps.order.output.body.total - steps.order.output.body.refunded + 0.005 }}
      on_fail: { escalate: "Order {{ inputs.order_id }} does not cover a refund of {{ inputs.amount }}" }

    # If the reply is lost, nothing is sent again until a person has looked.
    - id: refund
      node: invoke_action
      action: http.send
      args:
        connection: shop
        method: POST
        path: /refunds
        body:
          order_id: "{{ inputs.order_id }}"
          amount: "{{ inputs.amount }}"
          reason: "{{ inputs.reason }}"
      on_fail: { escalate: "The refund on order {{ inputs.order_id }} failed: {{ steps.refund.error.message }}" }

    - id: done
      node: complete_escalate
      outcome: complete
      reason: "Refund of {{ inputs.amount }} on order {{ inputs.order_id }}"
  autonomy: { effect_ceiling: irreversible }
  escalation: { max_open: 50 }
  budget: { max_open_cases: 50 }
