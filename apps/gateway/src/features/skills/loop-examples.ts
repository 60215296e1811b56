import type { CaseStatus, JsonObject, MandateDraft, SpecDraft } from "@loopgate/spec";

interface Example {
  lesson: string;
  name: string;
  spec: SpecDraft;
  suggested_mandate?: MandateDraft;
  /** What to pass to loop_simulate beside the spec, and the status that it ends in. */
  trial: JsonObject;
  status: CaseStatus;
}

/** They assume an http connection named `shop`. */
export const loopExamples: Example[] = [
  {
    lesson: "Watch something, and call a person only when it is wrong",
    name: "Shop health",
    spec: {
      purpose: "Tell the owner when the shop reports trouble.",
      trigger: { every: "5m" },
      nodes: [
        {
          id: "health",
          node: "invoke_action",
          action: "http.get",
          args: { connection: "shop", path: "/health" },
          on_fail: { escalate: "The shop did not answer: {{ steps.health.error.message }}" },
        },
        {
          node: "deterministic_check",
          check: "equals",
          subject: "{{ steps.health.output.body.state }}",
          expected: "ok",
          on_fail: { escalate: "The shop reports {{ steps.health.output.body.state }}" },
        },
      ],
    },
    trial: { results: { health: [{ output: { status: 200, headers: {}, body: { state: "degraded" } } }] } },
    status: "escalated",
  },
  {
    lesson: "React to a webhook, and suggest a mandate for the small changes",
    name: "Refund requests",
    spec: {
      purpose: "Refund small amounts at once, and ask about the rest.",
      trigger: { webhook: { verify: "token", id: "{{ trigger.body.request_id }}" } },
      nodes: [
        {
          id: "refund",
          node: "invoke_action",
          action: "http.send",
          args: {
            connection: "shop",
            method: "POST",
            path: "/refunds",
            body: { order: "{{ trigger.body.order }}", amount: "{{ trigger.body.amount }}" },
          },
        },
      ],
      autonomy: { effect_ceiling: "irreversible" },
      budget: { max_open_cases: 20, max_wall_clock: "2d" },
    },
    suggested_mandate: {
      allow: [
        {
          action: "http.send",
          where: [
            { arg: "connection", equals: "shop" },
            { arg: "method", equals: "POST" },
            { arg: "path", equals: "/refunds" },
            { arg: "body.amount", at_most: 50 },
          ],
          limits: [
            { total: 500, of: "body.amount", per: "1d" },
            { calls: 1, each: "body.order", per: "30d" },
          ],
        },
      ],
      connections: ["shop"],
    },
    trial: {
      rollout: "active",
      trigger: { body: { request_id: "r1", order: "A-7", amount: 120 } },
      results: { refund: [{ decision: "approve" }, { output: { status: 201, headers: {}, body: {} } }] },
    },
    status: "completed",
  },
  {
    lesson: "Work through a list, with the owner approving each change",
    name: "Overdue reminders",
    spec: {
      purpose: "Remind customers of overdue invoices each weekday.",
      trigger: { cron: "0 9 * * 1-5", timezone: "Europe/Rome" },
      inputs: [{ name: "days", type: "number", default: 30 }],
      nodes: [
        {
          id: "invoices",
          node: "invoke_action",
          action: "http.get",
          args: { connection: "shop", path: "/invoices", query: { status: "open" } },
        },
        {
          id: "each",
          node: "for_each",
          items: "{{ steps.invoices.output.body.filter(i, i.age_days > inputs.days) }}",
          max_items: 20,
          nodes: [
            {
              node: "invoke_action",
              action: "http.send",
              args: { connection: "shop", method: "POST", path: "/reminders", body: { invoice: "{{ item.id }}" } },
              shadow_output: { status: 201 },
              on_reject: { continue: true },
            },
          ],
        },
      ],
      autonomy: { effect_ceiling: "irreversible", auto_run_max: "read_only" },
    },
    trial: {
      rollout: "shadow",
      results: { invoices: [{ output: { status: 200, headers: {}, body: [{ id: "i1", age_days: 45 }] } }] },
    },
    status: "completed",
  },
];
