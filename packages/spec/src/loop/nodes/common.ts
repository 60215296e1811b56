import { z } from "zod";
import { jsonSchema } from "../../json";

export const durationSchema = z.string().meta({ title: "duration" });
export const audienceSchema = z.union([z.string(), z.array(z.string()).min(1).max(100)]).meta({ title: "audience" });
export type Audience = z.infer<typeof audienceSchema>;

export const routeSchema = z
  .union([
    z.strictObject({ escalate: z.string().describe("End the case and open an escalation card, with this reason.") }),
    z.strictObject({ fail: z.string().describe("Fail the case, with this reason.") }),
    z.strictObject({ complete: z.string().describe("Complete the case (in for_each, the item), with this reason.") }),
    z.strictObject({ goto: z.string().describe("Go to the node with this id in the same list, earlier or later.") }),
    z.strictObject({ continue: z.literal(true).describe("Go on to the next node.") }),
  ])
  .meta({ title: "route" });
export type Route = z.infer<typeof routeSchema>;

export const inputSchema = z
  .strictObject({
    name: z.string().describe("The name that templates read it by."),
    type: z.enum(["string", "number", "boolean", "json"]).describe("What it holds. json takes any value."),
    required: z.boolean().optional().describe("Whether it must have a value. Otherwise a missing one is null."),
    default: jsonSchema.optional().describe("Used when none is given. May be a template."),
    choices: z.array(jsonSchema).min(1).max(1_000).optional().describe("The only values allowed."),
    description: z.string().optional().describe("Shown beside it in a form."),
  })
  .meta({ title: "input" });
/** An input of a loop, or a field of a question's form. */
export type Input = z.infer<typeof inputSchema>;

export const commonNodeFields = {
  id: z.string().optional().describe("Names the node for goto and steps.<id>. Default: n1, n2, … in document order."),
  when: z.union([z.string(), z.boolean()]).optional().describe("A template. If it is false, the step is skipped."),
  then: routeSchema.optional().describe("Where to go after the step succeeds or is held. Default: the next node."),
};

export const onFail = routeSchema.optional().describe("Where to go if the step fails. Default: the case fails.");
export const onReject = routeSchema
  .optional()
  .describe("Where to go if a person says no. Default: the case is rejected.");
