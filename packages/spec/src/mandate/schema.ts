import { z } from "zod";
import { jsonSchema } from "../json";
import { audienceSchema, durationSchema } from "../loop/nodes";

export const mandateLimits = {
  allowances: 50,
  conditions: 50,
  limits: 10,
  choices: 1_000,
  /** It is read at every change to its loop's cases. */
  characters: 100_000,
  /** The longest `per`, and so how long a counted call is kept. */
  windowMs: 90 * 86_400_000,
  /** The values of one call that a limit with `each` counts apart. */
  valuesCounted: 100,
} as const;

const argSchema = z.string().min(1).max(500);
// Past this, a double does not hold every whole number. `equals` and `one_of` take longer ones.
const amountSchema = z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER);

const conditionSchema = z.strictObject({
  arg: argSchema.describe("A dotted path into the args. * stands for every item of a list: body.lines.*.price."),
  equals: jsonSchema.optional(),
  one_of: z.array(jsonSchema).min(1).max(mandateLimits.choices).optional(),
  at_least: amountSchema.optional(),
  at_most: amountSchema.optional().describe("Alone, it covers nothing below zero."),
  matches: z.string().optional().describe("An RE2 pattern for the whole text."),
});
export type Condition = z.infer<typeof conditionSchema>;

const limitSchema = z.strictObject({
  calls: z.int().min(0).optional().describe("At most this many calls. Or give total and of."),
  total: amountSchema.min(0).max(1e30).optional().describe("The most that the arg `of` may add up to."),
  of: argSchema.optional(),
  each: argSchema.optional().describe("Count apart for every value of this arg."),
  per: durationSchema.describe("Over the last so long, such as 1d. At most 90d."),
});
export type Limit = z.infer<typeof limitSchema>;

const allowanceSchema = z.strictObject({
  action: z.string().min(1).max(500),
  where: z.array(conditionSchema).max(mandateLimits.conditions).optional().describe("All must hold."),
  limits: z.array(limitSchema).max(mandateLimits.limits).optional(),
});
export type Allowance = z.infer<typeof allowanceSchema>;

export const mandateSchema = z.strictObject({
  allow: z.array(allowanceSchema).max(mandateLimits.allowances).default([]).describe("What may go out unasked."),
  otherwise: z.enum(["ask", "refuse"]).default("ask").describe("For a mutation that no allowance covers."),
  connections: z
    .array(z.string().max(200))
    .max(200)
    .optional()
    .describe("The only connections that it may use, for reads too. Default: any."),
  starters: audienceSchema.default("owner").describe("Whose starts by hand are covered."),
  agent_starts: z.boolean().default(false).describe("Whether the starters' agents count as starters."),
});

/** A mandate as a person may write it. */
export type MandateDraft = z.input<typeof mandateSchema>;
/** What a workflow may change without asking. Treat it as frozen: what is worked out from it is remembered. */
export type Mandate = z.output<typeof mandateSchema>;

export const mandateVerdictSchema = z.object({ verdict: z.enum(["run", "ask", "refuse"]), reason: z.string() });
export type MandateVerdict = z.infer<typeof mandateVerdictSchema>;

export const limitUsageSchema = z.object({
  allowance: z.int().describe("Its position in allow."),
  limit: z.int().describe("Its position in that allowance's limits."),
  action: z.string(),
  text: z.string().describe("The limit in words."),
  most: z.number(),
  used: z.number().describe("By active cases. With each: for the value that has used most."),
  value: z.string().nullable().describe("With each: that value."),
  used_in_shadow: z.number(),
});
export type LimitUsage = z.infer<typeof limitUsageSchema>;
