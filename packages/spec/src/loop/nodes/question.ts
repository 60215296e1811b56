import { z } from "zod";
import { jsonSchema } from "../../json";
import { describeAudience } from "../describe/phrases";
import { specDefaults } from "../program";
import { countOf, shorten } from "../words";
import { byDirection, byPeople } from "./change-rules";
import { audienceSchema, commonNodeFields, durationSchema, inputSchema, onReject, routeSchema } from "./common";
import { type NodeDescriptor, routes } from "./descriptor";
import { checkPick, pickSchema } from "./pick";

const schema = z.strictObject({
  node: z.literal("wait_human").describe("Asks people on a card. Output: {decision, values, note, by}."),
  ...commonNodeFields,
  question: z.string().min(1).describe("What the card asks. May hold templates."),
  audience: audienceSchema.optional().describe("Who may answer. Default: owner."),
  timeout: durationSchema.optional().describe("How long they have. Default: as long as the case may last."),
  on_timeout: routeSchema.optional().describe("Where to go if nobody answers in time. Default: escalate."),
  on_reject: onReject,
  details: jsonSchema.optional().describe("Shown with the question. May hold templates."),
  fields: z.array(inputSchema).max(200).optional().describe("A form to fill in. The answers are output.values."),
  pick: pickSchema.optional().describe("Rows, all ticked, that an approver can untick. The rest are output.picked."),
  approvals: z.int().min(1).max(100).optional().describe("How many people must approve. Default: 1."),
});

export const questionNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    question: { label: "the question", holds: "templates", change: "sent" },
    details: { label: "what is shown with it", holds: "templates", change: "sent" },
    timeout: { label: "the time to answer", holds: "duration", change: byDirection({ down: { mayLeave: "timeout" } }) },
    audience: { label: "who is asked", holds: "audience", implied: specDefaults.audience, change: byPeople },
    fields: { label: "the form", holds: "inputs", change: "sent" },
    pick: { label: "the rows to pick from", holds: "own", change: "sent" },
    approvals: {
      label: "the number of approvals",
      implied: specDefaults.approvals,
      change: byDirection({
        up: { mayLeave: "timeout" },
        down: { widens: "autonomy", says: "Fewer people must agree." },
      }),
    },
    on_timeout: routes.on_timeout,
    on_reject: routes.on_reject,
  },
  waits: "timeout",
  audience: ({ audience }) => audience ?? specDefaults.audience,

  check(node, checking): void {
    checkPick(node, checking);
    const { approvals = specDefaults.approvals, audience = specDefaults.audience, path } = node;
    const members = new Set([audience].flat().map((member) => member?.toLowerCase()));
    if (approvals <= members.size || [...members].some((member) => member?.startsWith("team:"))) return;
    checking.report.warn(
      [...path, "approvals"],
      `It needs ${approvals} approvals from ${countOf(members.size, "person", "people")}, so once the loop is active ` +
        "it can never be approved. Widen the audience, or lower approvals.",
    );
  },

  guards: ({ audience = specDefaults.audience, approvals = specDefaults.approvals }) =>
    `asks ${approvals > 1 ? `${approvals} of ${describeAudience(audience, "and")}` : describeAudience(audience)}`,

  describe({ question, pick, audience = specDefaults.audience, approvals = specDefaults.approvals }): string {
    const whom =
      approvals > 1 ? `${describeAudience(audience, "and")} for ${approvals} approvals` : describeAudience(audience);
    return `Ask ${whom}${pick ? ", with rows to untick" : ""}: ${shorten(question)}`;
  },
};
