# Needs the http connection "shop", with GET /orders/{id} and POST /refunds.
# The help desk posts {"request_id": "r-1", "order_id": "1001", "amount": 80, "reason": "Arrived broken"} to the webhook.
name: Refund approval
description: Checks each refund request against its order. Sends small refunds at once, and asks a person about the rest.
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

    # This is the threshold. Below it the question is skipped.
    - id: ask
      node: wait_human
      when: "{{ inputs.amount >= 50 }}"
      question: "Refund {{ inputs.amount }} on order {{ inputs.order_id }}?"
      details:
        reason: "{{ inputs.reason }}"
        order: "{{ steps.order.output.body }}"
      audience: owner # or a team, such as team:support
      timeout: 2d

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
      on_fail: { escalate: "The refund on order {{ inputs.order_id }} failed: {{ steps.refund.error.message }}" }

    - id: done
      node: complete_escalate
      outcome: complete
      reason: "Refund of {{ inputs.amount }} on order {{ inputs.order_id }}"
  # The question above is the safeguard, so the refund needs no second card.
  autonomy: { effect_ceiling: irreversible, auto_run_max: irreversible }
  escalation: { max_open: 50 }
  budget: { max_open_cases: 50 }
