import { z } from "zod";
import { jsonSchema } from "../../json";
import { describeAudience } from "../describe/phrases";
import { shorten } from "../words";
import { byPeople } from "./change-rules";
import { audienceSchema, commonNodeFields } from "./common";
import type { NodeDescriptor } from "./descriptor";

const schema = z.strictObject({
  node: z.literal("complete_escalate").describe("Ends the case, also from inside for_each."),
  ...commonNodeFields,
  outcome: z.enum(["complete", "escalate"]).describe("How the case ends."),
  reason: z.string().optional().describe("Why. May hold templates."),
  escalate_to: audienceSchema.optional().describe("Who gets the escalation card. Default: escalation.to."),
  output: jsonSchema.optional().describe("The case's output. May hold templates."),
});

export const endNode: NodeDescriptor<typeof schema> = {
  schema,
  fields: {
    outcome: { label: "the outcome", way: "done", change: "flow" },
    reason: { label: "the reason", holds: "templates", change: "reason" },
    output: { label: "the output", holds: "templates", change: "result" },
    escalate_to: { label: "who gets the escalation", holds: "audience", change: byPeople },
  },
  ends: ({ outcome }) => (outcome === "complete" ? "completed" : "escalated"),
  audience: ({ escalate_to }) => escalate_to ?? [],

  describe({ outcome, reason, escalate_to }): string {
    const whom = escalate_to ? ` to ${describeAudience(escalate_to)}` : "";
    const ending = outcome === "complete" ? "Complete the case" : `Escalate${whom}`;
    return reason ? `${ending}: ${shorten(reason)}` : ending;
  },
};
