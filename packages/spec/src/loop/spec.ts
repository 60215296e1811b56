import { z } from "zod";
import { audienceSchema, durationSchema, inputSchema, nodeSchema } from "./nodes";
import { effectSchema, modelRoleSchema } from "./vocabulary";

const webhookSchema = z.strictObject({
  verify: z.enum(["token", "github", "stripe", "standard"]).optional(),
  filter: z.string().optional(),
  id: z.string().optional(),
});

export const triggerSchema = z.union([
  z.strictObject({ every: durationSchema }),
  z.strictObject({ cron: z.string(), timezone: z.string().optional() }),
  z.strictObject({ webhook: webhookSchema }),
  z.strictObject({ manual: z.literal(true) }),
]);
export type Trigger = z.infer<typeof triggerSchema>;

const rubricSchema = z.union([
  z.strictObject({ name: z.string(), assert: z.string() }),
  z.strictObject({ name: z.string(), judge: z.string(), role: modelRoleSchema.optional() }),
]);
export type Rubric = z.infer<typeof rubricSchema>;

export const specSchema = z.strictObject({
  purpose: z.string().min(1),
  version: z.int().min(1).default(1),
  supersedes: z.string().nullable().default(null),
  trigger: triggerSchema,
  inputs: z.array(inputSchema).default([]),
  nodes: z.array(nodeSchema).min(1),
  quality: z
    .strictObject({
      rubrics: z.array(rubricSchema).default([]),
      sample_rate: z.number().min(0).max(1).default(1),
      min_pass_rate: z.number().min(0).max(1).default(1),
    })
    .prefault({}),
  escalation: z
    .strictObject({
      to: audienceSchema.default("owner"),
      channel: z.string().default("queue"),
      max_open: z.int().min(0).default(10),
      on_budget_exhausted: z.enum(["fail", "escalate"]).default("fail"),
    })
    .prefault({}),
  autonomy: z
    .strictObject({
      effect_ceiling: effectSchema.default("read_only"),
      auto_run_max: effectSchema.default("read_only"),
      agent_starts: z.boolean().optional(),
    })
    .prefault({}),
  budget: z
    .strictObject({
      max_nodes_per_case: z.int().min(1).max(10_000).default(100),
      max_wall_clock: durationSchema.default("7d"),
      max_spend_usd: z.number().min(0).default(0),
      max_daily_spend_usd: z.number().min(0).optional(),
      max_open_cases: z.int().min(1).max(100_000).default(1),
      max_backoff: durationSchema.optional(),
    })
    .prefault({}),
});

/** A spec as its author may write it. */
export type SpecDraft = z.input<typeof specSchema>;
/** A spec as it is stored and shown: the blocks have their defaults, and the nodes are as written. */
export type Spec = z.output<typeof specSchema>;
