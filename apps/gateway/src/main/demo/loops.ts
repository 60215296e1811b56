import type { SpecDraft } from "@loopgate/spec";
import { CONNECTION } from "./actions";

interface DemoLoop {
  name: string;
  description: string;
  spec: SpecDraft;
}

/** It asks through an action card, which shadow never opens, so that no waiting case stands in the way of activation. */
export function refundLoop(shopUrl: string): DemoLoop {
  return {
    name: "Demo: refund customers",
    description:
      'Start here.\n1. Approve this loop: it runs in shadow, and "Would have done" shows the refund that it held back.\n' +
      "2. Activate it: within ten seconds a card in your inbox asks about that refund.\n" +
      `3. Approve the card, and see the refund at ${shopUrl}`,
    spec: {
      purpose: "Answer the sample shop's refund requests, with the owner approving each refund.",
      trigger: { every: "10s" },
      nodes: [
        { id: "last_declined", node: "invoke_action", action: "memory.get", args: { key: "last_declined" } },
        {
          id: "requests",
          node: "invoke_action",
          action: `${CONNECTION}.refund_requests`,
          args: { asked_after: "{{ steps.last_declined.output.value }}" },
        },
        {
          id: "refund",
          node: "invoke_action",
          when: "{{ size(steps.requests.output) > 0 }}",
          action: `${CONNECTION}.refund`,
          args: {
            order: "{{ steps.requests.output[0].order }}",
            amount: "{{ steps.requests.output[0].amount }}",
            reason: "{{ steps.requests.output[0].reason }}",
          },
          on_reject: { continue: true },
          then: { complete: "Dealt with the request for order {{ steps.requests.output[0].order }}" },
        },
        {
          id: "remember_declined",
          node: "invoke_action",
          when: "{{ steps.refund.visits > 0 }}",
          action: "memory.set",
          args: { key: "last_declined", value: "{{ steps.requests.output[0].asked_at }}" },
          then: { complete: "Declined, and will not be asked again" },
        },
      ],
      autonomy: { effect_ceiling: "irreversible", auto_run_max: "read_only" },
      budget: { max_backoff: "1m" },
    },
  };
}

export function shippingLoop(shopUrl: string): DemoLoop {
  return {
    name: "Demo: ship orders",
    description:
      "Try this second. Its changes can be undone, so once you approve and activate it, it asks nobody. " +
      `Place an order at ${shopUrl} and see it shipped within ten seconds.`,
    spec: {
      purpose: "Ship the sample shop's waiting orders.",
      trigger: { every: "10s" },
      nodes: [
        { id: "waiting", node: "invoke_action", action: `${CONNECTION}.waiting_orders` },
        {
          id: "each_order",
          node: "for_each",
          items: "{{ steps.waiting.output }}",
          max_items: 50,
          nodes: [
            { id: "ship", node: "invoke_action", action: `${CONNECTION}.ship`, args: { order: "{{ item.order }}" } },
          ],
        },
      ],
      autonomy: { effect_ceiling: "reversible", auto_run_max: "reversible" },
      budget: { max_backoff: "1m" },
    },
  };
}
