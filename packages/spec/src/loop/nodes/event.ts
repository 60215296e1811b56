import { z } from "zod";
import { describeSpan } from "../describe/phrases";
import { byDirection } from "./change-rules";
import { commonNodeFields, durationSchema, routeSchema } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";

const schema = z.strictObject({
  node: z
    .literal("wait_event")
    .describe(
      "Takes a later delivery with this case's trigger.webhook.key, or waits for one. Output: {body, headers}.",
    ),
  ...commonNodeFields,
  match: z
    .union([z.string(), z.boolean()])
    .optional()
    .describe("A template over event.body and event.headers that says which delivery. Default: any."),
  timeout: durationSchema.optional().describe("How long to wait. Default: as long as the case may last."),
  on_timeout: routeSchema.optional().describe("Where to go if none comes in time. Default: escalate."),
});

function describeWait({ timeout, match = true }: z.infer<typeof schema>): string {
  const span = timeout === undefined ? "" : `up to ${describeSpan(timeout)} `;
  return `${span}for ${match === true ? "the next" : "a matching"} delivery with its key`;
}

export const eventNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    match: { label: "the delivery that it waits for", holds: "own", implied: true, change: "sent" },
    timeout: {
      label: "the time to wait",
      holds: "duration",
      change: byDirection({
        down: { widens: "autonomy", says: "What follows the wait may happen sooner.", mayLeave: "timeout" },
        up: { mayLeave: "done" },
      }),
    },
    on_timeout: { ...routes.on_timeout, label: "what follows if no delivery comes" },
  },
  waits: "timeout",
  takesDeliveries: true,

  check(node, checking): void {
    const { draft, report, tools } = checking;
    if (typeof node.match === "string") {
      tools.checkLoneTemplate(node.match, [...node.path, "match"], tools.placeOf(node, "event"), checking);
    }
    if (draft.trigger?.webhook?.key !== undefined || report.hasError(["trigger", "webhook", "key"])) return;
    report.error(
      node.path,
      "wait_event takes a delivery that has its case's key, and this loop has none. " +
        'Set trigger.webhook.key, such as "{{ trigger.body.order_id }}".',
    );
  },

  guards: (node) => `waits ${describeWait(node)}`,
  describe: (node) => `Wait ${describeWait(node)}`,
};
