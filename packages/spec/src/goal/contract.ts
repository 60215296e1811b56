import { z } from "zod";
import { explainBadDuration, parseDuration } from "../loop/time/duration";
import { modelRoleSchema } from "../loop/vocabulary";
import { runnerNameField, workspaceRequestSchema } from "./proof";
import { directionSchema, linesField, nameField, preferenceSchema, prose } from "./vocabulary";

export const MOST_STEPS = 7;
export const MOST_CRITERIA = 100;
const countField = z.int().min(1).max(100_000);

const durationField = z.string().superRefine((text, context) => {
  const ms = parseDuration(text);
  if (ms) return;
  context.addIssue({ code: "custom", message: ms === 0 ? "Give a time above zero." : explainBadDuration(text) });
});

const checkSchema = z.union(
  [
    z.strictObject({ command: prose(4000) }),
    z.strictObject({ file_exists: prose(1000) }),
    z.strictObject({ content_match: z.strictObject({ path: prose(1000), text: z.string().min(1).max(4000) }) }),
    z.strictObject({ task_count: countField }),
  ],
  { error: "Give exactly one of {command}, {file_exists}, {content_match: {path, text}} and {task_count}." },
);
export type CriterionCheck = z.infer<typeof checkSchema>;

export const criterionSchema = z.strictObject({
  id: nameField,
  text: prose(4000),
  tier: z.literal([0, 1, 2]).describe("0: your own re-reading. 1: an executed check. 2: a review panel."),
  check: checkSchema.optional(),
});
export type Criterion = z.infer<typeof criterionSchema>;
export const criteriaField = z.array(criterionSchema).max(MOST_CRITERIA);

export const goalBudgetsSchema = z.strictObject({
  max_loop_iters: countField.optional(),
  max_repair_rounds: z.int().min(0).max(100_000).optional(),
  max_step_retries: z.int().min(0).max(100_000).optional(),
  max_tool_calls_per_step: countField.optional(),
  no_progress: countField.optional(),
  max_wall_clock: durationField.optional(),
  max_spend_usd: z.number().min(0).max(1e9).optional(),
});
export type GoalBudgets = z.infer<typeof goalBudgetsSchema>;
export type BudgetName = keyof GoalBudgets;

const slugField = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,79}$/, "Use up to 80 letters, digits, dots, dashes and underscores, such as fix-parser.")
  .refine((slug) => !z.guid().safeParse(slug).success, "This would be taken for an id. Choose a name.");

const objectiveField = prose(20_000);

const backlogItemSchema = z.strictObject({ objective: objectiveField, criteria: criteriaField.optional() });
export type BacklogItem = z.infer<typeof backlogItemSchema>;

/** What `goal_start` and the `goal.run` action take. */
export const goalStartSchema = z.strictObject({
  objective: objectiveField,
  slug: slugField.optional(),
  preference: preferenceSchema
    .optional()
    .describe("deliver (default), discover the best metric, or replay count times."),
  criteria: criteriaField.optional(),
  out_of_scope: linesField.optional(),
  assumptions: linesField.optional(),
  budgets: goalBudgetsSchema.optional(),
  at_least: durationField.optional().describe("Working time before it may be done, such as 30m."),
  count: countField.optional(),
  metric: z.strictObject({ name: nameField.optional(), direction: directionSchema }).optional(),
  produces_code: z.boolean().optional().describe("Adds a review panel."),
  plan_approval: z.boolean().optional(),
  human_review: z.boolean().optional(),
  runner: runnerNameField.optional().describe("The runner that is to drive it, in your place."),
  workspace: workspaceRequestSchema.optional(),
  items: z
    .array(backlogItemSchema)
    .min(1)
    .max(200)
    .optional()
    .describe("Makes a backlog: each item becomes a goal on the terms given here."),
});
export type GoalStart = z.infer<typeof goalStartSchema>;

export const planStepSchema = z.strictObject({
  id: nameField,
  name: prose(2000),
  done_when: prose(4000),
  depends_on: z.array(nameField).max(MOST_STEPS).optional(),
  retry: z.int().min(0).optional().describe("Retries, within max_step_retries."),
  on_fail: z.enum(["abort_batch", "continue_siblings", "escalate_hitl"]).optional(),
  cancel_when: prose(2000).optional().describe("When the step may be reported as skipped."),
  model_role: modelRoleSchema.optional(),
});
export type PlanStep = z.infer<typeof planStepSchema>;

export const planStepsField = z
  .array(planStepSchema)
  .min(1, "A plan needs at least one step.")
  .max(MOST_STEPS, `A plan has at most ${MOST_STEPS} steps. Plan the first ${MOST_STEPS} now and the rest afterwards.`);
