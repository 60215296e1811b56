# Needs the http connection "shop", with POST /refunds.
# The shop posts {"id": "r-1", "order_id": 1001, "amount": "19.90"}, signed in the way that Shopify signs.
name: Signed refunds
description: Refunds from the shop's signed webhook. Small ones go out unasked up to a daily total, and the rest wait for you.
# A larger refund, or one past the day's total, waits on a card.
suggested_mandate:
  allow:
    - action: http.send
      where:
        - { arg: connection, equals: shop }
        - { arg: method, equals: POST }
        - { arg: path, equals: /refunds }
        - { arg: body.amount, at_most: 50 }
      limits:
        - { total: 200, of: body.amount, per: 1d }
        - { calls: 1, each: body.order_id, per: 90d }
  connections: [shop]
spec:
  purpose: Refund without delay, within what the owner allows.
  trigger:
    webhook:
      verify: hmac
      signature: { header: X-Shopify-Hmac-Sha256, encoding: base64 }
      # The id is under the signature, so a request that is sent again starts no second case.
      id: "{{ trigger.body.id }}"
      key: "{{ trigger.body.order_id }}"
  nodes:
    # The mandate does not count what you approve yourself. This remembers those orders too.
    - id: first
      node: invoke_action
      action: memory.claim
      args: { key: "order {{ trigger.body.order_id }}", ttl: 90d }

    - id: once
      node: deterministic_check
      check: is_true
      subject: "{{ steps.first.output.claimed }}"
      on_fail: { escalate: "Order {{ trigger.body.order_id }} asks for a second refund, of {{ trigger.body.amount }}" }

    - id: refund
      node: invoke_action
      action: http.send
      args:
        connection: shop
        method: POST
        path: /refunds
        body: { order_id: "{{ trigger.body.order_id }}", amount: "{{ double(trigger.body.amount) }}" }
      on_fail: { escalate: "The refund on order {{ trigger.body.order_id }} failed: {{ steps.refund.error.message }}" }
  autonomy: { effect_ceiling: irreversible }
  escalation: { max_open: 100 }
  budget: { max_open_cases: 100 }
