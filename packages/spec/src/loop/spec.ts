import { z } from "zod";
import { audienceSchema, durationSchema, inputSchema, nodeSchema } from "./nodes";
import { triggerSchema } from "./triggers";
import { effectSchema, modelRoleSchema } from "./vocabulary";

const rubricName = z.string().min(1).max(200).describe("Names it in a case's results.");
export const rubricSchema = z
  .union([
    z.strictObject({ name: rubricName, assert: z.string().describe("A template that must be true.") }),
    z.strictObject({
      name: rubricName,
      judge: z.string().min(1).describe("What a model must find true of the case."),
      role: modelRoleSchema.optional().describe("The judge's model. Default: review."),
    }),
  ])
  .meta({ title: "rubric" });
export type Rubric = z.infer<typeof rubricSchema>;

const share = z.number().min(0).max(1);
// In micro-dollars this is still an exact number.
const usd = z.number().min(0).max(1_000_000_000);

const qualitySchema = z.strictObject({
  rubrics: z.array(rubricSchema).max(100).default([]).describe("What a good case looks like."),
  sample_rate: share.default(1).describe("The share of completed cases to score, from 0 to 1."),
  min_pass_rate: share.default(1).describe("Below this, a shadow loop cannot be activated and an active one pauses."),
});

const escalationSchema = z.strictObject({
  to: audienceSchema.default("owner").describe("Who gets escalation cards."),
  channel: z.string().default("queue").describe("queue, or a slack, smtp or http connection that is told as well."),
  max_open: z.int().min(0).max(1_000_000).default(10).describe("With this many open, a case fails instead."),
  on_budget_exhausted: z.enum(["fail", "escalate"]).default("fail").describe("How a case ends at a budget."),
});

const autonomySchema = z.strictObject({
  effect_ceiling: effectSchema.default("read_only").describe("No action above this effect may be called."),
  auto_run_max: effectSchema.default("read_only").describe("A call above this effect waits for the owner."),
  agent_starts: z
    .boolean()
    .optional()
    .describe("If true, auto_run_max also covers cases that an agent starts by hand."),
});

const budgetSchema = z.strictObject({
  max_nodes_per_case: z
    .int()
    .min(1)
    .max(10_000)
    .default(100)
    .describe("Steps in a case, less skipped ones. Up to 10,000."),
  max_wall_clock: durationSchema.default("7d").describe("How long a case may last, waits included."),
  max_spend_usd: usd.default(0).describe("What a case may spend. Zero means zero."),
  max_daily_spend_usd: usd.optional().describe("What all revisions may spend together in a UTC day."),
  max_open_cases: z.int().min(1).max(100_000).default(1).describe("Cases running or waiting at once. Up to 100,000."),
  max_backoff: durationSchema.optional().describe("The longest pause after failed cases. Default: 1h."),
});

export const specSchema = z.strictObject({
  purpose: z.string().min(1).describe("What the loop is for, in a sentence."),
  version: z.int().min(1).max(1_000_000_000).default(1).describe("One more than the revision that it supersedes."),
  supersedes: z.string().nullable().default(null).describe("The loop_id of the lineage's newest revision."),
  trigger: triggerSchema.describe("When a case starts."),
  inputs: z.array(inputSchema).max(200).default([]).describe("The values that a case starts with."),
  nodes: z.array(nodeSchema).min(1).describe("Run in order. Running off the end completes the case. Up to 200 in all."),
  quality: qualitySchema.prefault({}).describe("How completed cases are scored."),
  escalation: escalationSchema.prefault({}).describe("What happens when a case is handed to people."),
  autonomy: autonomySchema.prefault({}).describe("What the loop may change, and what without asking."),
  budget: budgetSchema.prefault({}).describe("Limits on steps, time and money."),
});

/** A spec as its author may write it. */
export type SpecDraft = z.input<typeof specSchema>;
/** A spec as it is stored and shown: the blocks have their defaults, and the nodes are as written. */
export type Spec = z.output<typeof specSchema>;
