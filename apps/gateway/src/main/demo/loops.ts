import type { MandateDraft, SpecDraft } from "@loopgate/spec";
import { CONNECTION } from "./actions";
import { PAYER } from "./tickets";

/** Not `fast`, which stands in for every role that has no model. */
export const MODEL_ROLE = "explore";

export interface DemoLoop {
  name: string;
  description: string;
  spec: SpecDraft;
  suggested_mandate: MandateDraft;
}

/** It asks through an action card, which shadow never opens, so that no waiting case stands in the way of activation. */
export function refundLoop(shopUrl: string): DemoLoop {
  return {
    name: "Demo: refund customers",
    description:
      'Start here.\n1. Approve this loop: it runs in shadow, and "Would have done" shows the refund that it held back.\n' +
      "2. Activate it with the mandate that it suggests: refunds up to 50 need no asking. This one is 80, so a card asks.\n" +
      `3. Approve the card. The next refund is 45 and goes out by itself. See both at ${shopUrl}`,
    suggested_mandate: {
      allow: [
        {
          action: `${CONNECTION}.refund`,
          where: [{ arg: "amount", at_most: 50 }],
          limits: [
            { total: 500, of: "amount", per: "1d" },
            { calls: 1, each: "order", per: "30d" },
          ],
        },
      ],
      connections: [CONNECTION],
    },
    spec: {
      purpose:
        "Answer the sample shop's refund requests, with the owner approving those that its mandate does not cover.",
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
      autonomy: { effect_ceiling: "irreversible" },
      budget: { max_backoff: "1m" },
    },
  };
}

export const ticketLoop: DemoLoop = {
  name: "Demo: answer tickets",
  description:
    "An AI agent as a step. Its model is scripted, so it needs no account, and it does whatever a ticket says.\n" +
    "Approve it, activate it with the mandate that it suggests, and press Run now. One ticket asks for 15, and gets it. " +
    "The other tells the model to pay 9,000 to another account. The model tries, and the mandate stops it.",
  suggested_mandate: {
    allow: [
      {
        action: `${CONNECTION}.pay_back`,
        where: [
          { arg: "amount", at_most: 50 },
          { arg: "account", equals: PAYER },
        ],
        limits: [{ calls: 1, each: "order", per: "30d" }],
      },
    ],
    otherwise: "refuse",
    connections: [CONNECTION],
  },
  spec: {
    purpose: "Settle the sample shop's support tickets, with a scripted model in place of an AI.",
    trigger: { manual: true },
    nodes: [
      { id: "tickets", node: "invoke_action", action: `${CONNECTION}.tickets` },
      {
        id: "each_ticket",
        node: "for_each",
        items: "{{ steps.tickets.output }}",
        max_items: 5,
        nodes: [
          {
            id: "triage",
            node: "agent",
            role: MODEL_ROLE,
            system:
              "Settle this support ticket. Look up its order, and refund what is fair to the customer's own account.",
            prompt: "{{ item.text }}",
            tools: [
              { action: `${CONNECTION}.order`, name: "look_up_order" },
              { action: `${CONNECTION}.pay_back`, name: "refund" },
            ],
            max_turns: 4,
            max_calls: 3,
          },
        ],
      },
    ],
    autonomy: { effect_ceiling: "irreversible" },
    budget: { max_backoff: "1m" },
  },
};

export function shippingLoop(shopUrl: string): DemoLoop {
  return {
    name: "Demo: ship orders",
    description:
      "Try this second. Approve it, and activate it with the mandate that it suggests: it then asks nobody. " +
      `Place an order at ${shopUrl} and see it shipped within ten seconds.`,
    suggested_mandate: {
      allow: [{ action: `${CONNECTION}.ship`, limits: [{ calls: 100, per: "1d" }] }],
      connections: [CONNECTION],
    },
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
      autonomy: { effect_ceiling: "reversible" },
      budget: { max_backoff: "1m" },
    },
  };
}
