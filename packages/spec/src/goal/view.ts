import { z } from "zod";
import { actorSchema, instantSchema } from "../api/shared";
import { jsonObjectSchema } from "../json";
import { modelRoleSchema } from "../loop/vocabulary";
import { criterionSchema, planStepSchema } from "./contract";
import { changesSchema, followsSchema, proofSchema, workspaceSchema } from "./proof";
import {
  amendmentSchema,
  blockerSchema,
  candidateSchema,
  decisionRecordSchema,
  evidenceSchema,
  fixSchema,
  gateAnswerSchema,
  journalEntrySchema,
  metricRunSchema,
  panelVerdictSchema,
  riskSchema,
  runSummarySchema,
  stampSchema,
  stepResultSchema,
  surfaceSchema,
} from "./records";
import { directionSchema, gateKindSchema, goalStatusSchema, phaseSchema, preferenceSchema } from "./vocabulary";

const criterionViewSchema = z.object({
  ...criterionSchema.shape,
  met: z.boolean(),
  status: z.enum(["unchecked", "passed", "failed", "stale"]).describe("stale: work was reported after its evidence."),
  evidence: evidenceSchema.nullable().describe("The latest. For tier 2, the panel's reasons."),
});
export type CriterionView = z.infer<typeof criterionViewSchema>;

const budgetUseSchema = z.object({ limit: z.number().nullable(), used: z.number() });
const budgetsViewSchema = z.object({
  max_loop_iters: budgetUseSchema,
  max_repair_rounds: budgetUseSchema.describe("Under the current plan."),
  max_step_retries: budgetUseSchema.describe("By the current plan's most retried step."),
  max_tool_calls_per_step: budgetUseSchema.describe("By the current plan's costliest attempt."),
  no_progress: budgetUseSchema,
  max_wall_clock: budgetUseSchema.describe("In seconds."),
  max_spend_usd: budgetUseSchema,
});
export type BudgetsView = z.infer<typeof budgetsViewSchema>;

const routedFields = {
  role: modelRoleSchema,
  model: z.string().nullable().describe("The first model routed to the role, if any is."),
};

const readyStepSchema = z.object({
  id: z.string(),
  name: z.string(),
  done_when: z.string(),
  cancel_when: z.string().optional(),
  attempt: z.int(),
  ...routedFields,
});

const stepViewSchema = z.object({
  ...planStepSchema.shape,
  status: z.enum(["pending", "ready", "succeeded", "failed", "skipped"]),
  results: z.array(stepResultSchema),
});
export type GoalStepView = z.infer<typeof stepViewSchema>;

const nextMoveSchema = z.object({
  operation: z.string(),
  input: jsonObjectSchema.describe("Ready to send, once each <placeholder> is filled in."),
  why: z.string(),
});
export type NextMove = z.infer<typeof nextMoveSchema>;

const waitSchema = z.object({
  for: z.string(),
  reason: z.string().nullable(),
  tracked: z.boolean(),
  usage_limit: z.boolean(),
  since: instantSchema,
  wake_at: instantSchema.nullable().describe("Null when it is parked."),
  parked: z.boolean(),
});
export type GoalWait = z.infer<typeof waitSchema>;

const itemViewSchema = z.object({
  objective: z.string(),
  status: z.enum(["pending", "claimed", "done", "cancelled"]),
  goal_id: z.string().nullable(),
  slug: z.string().nullable(),
  proof: proofSchema.optional(),
});
export type BacklogItemView = z.infer<typeof itemViewSchema>;

const headSchema = z.object({
  goal_id: z.string(),
  slug: z.string(),
  objective: z.string(),
  form: z.enum(["full", "simple", "backlog"]),
  preference: preferenceSchema,
  phase: phaseSchema,
  status: goalStatusSchema,
  proof: proofSchema.nullable().describe("How far its done can be believed. Null unless it is done."),
  proof_gaps: z.array(z.string()).describe("Why a done goal is not proven."),
  runner: z.string().nullable(),
  workspace: workspaceSchema.nullable(),
  iteration: z.int().describe("Entries into PLAN."),
  owner_session: z.string().nullable(),
  owner_machine: z.string().nullable(),
  gate: z.object({ card_id: z.string(), gate: gateKindSchema, question: z.string(), since: instantSchema }).nullable(),
  wait: waitSchema.nullable(),
  paused: z
    .object({
      by: actorSchema,
      note: z.string().nullable(),
      since: instantSchema,
      halt_id: z.string().optional().describe("It is a halt of the Mind that holds the goal. Lift that to go on."),
    })
    .nullable(),
  next_action: z.string().nullable(),
  portal_url: z.string(),
});
export type GoalHead = z.infer<typeof headSchema>;

const originFields = {
  owner: z.string().describe("The email address of the person who answers for it."),
  owner_id: z.string(),
  owner_name: z.string(),
  parent_id: z.string().nullable().describe("The backlog that it is an item of."),
  case_id: z.string().nullable().describe("The case that started it."),
  started_at: instantSchema,
  updated_at: instantSchema,
  ended_at: instantSchema.nullable(),
};

export const listedGoalSchema = headSchema.extend({
  ...originFields,
  progress: z.object({ done: z.int(), total: z.int() }).describe("Criteria met, or a counter's tasks, or items."),
  journal_lines: z.int(),
});
export type ListedGoal = z.infer<typeof listedGoalSchema>;

export const goalSchema = headSchema
  .extend({
    ...routedFields,
    criteria: z.array(criterionViewSchema),
    budgets: budgetsViewSchema,
    ready_steps: z.array(readyStepSchema),
    best_run: metricRunSchema.nullable(),
    follows: followsSchema.nullable().describe("Open or lately dropped goals that had its objective or workspace."),
    missing: z.array(z.string()).describe("All that stands between the goal and done."),
    next_moves: z.array(nextMoveSchema),
    card: z.string().describe("The Loop Card, in Markdown."),
  })
  .meta({ title: "Goal" });
/** What every move answers with: enough to make the next one. */
export type GoalView = z.infer<typeof goalSchema>;

export const goalDetailSchema = goalSchema
  .extend({
    ...originFields,
    started_by: actorSchema,
    out_of_scope: z.array(z.string()),
    assumptions: z.array(z.string()),
    notes: z.string().describe("Text of an imported state.md that has no other place."),
    at_least: z.string().nullable(),
    count: z.int().nullable(),
    produces_code: z.boolean(),
    plan_approval: z.boolean(),
    human_review: z.boolean(),
    frozen: z.boolean(),
    learned: z
      .object({ iteration_s: z.number().nullable(), tier_floor: z.int().nullable() })
      .optional()
      .describe("What adopted improvements said of it at its start: the usual pace, and its tier floor."),
    working_s: z.int(),
    attempts: z.int().describe("Passes through EXECUTE, which is what count counts."),
    tokens: z.int(),
    orientation: z.object({ constraints: z.array(z.string()), unknowns: z.array(z.string()) }).nullable(),
    steps: z.array(stepViewSchema).describe("The current plan."),
    baselines: z
      .array(evidenceSchema.extend({ criterion_id: z.string() }))
      .describe("What the checks showed before the work."),
    changes: stampSchema.extend(changesSchema.shape).nullable().describe("Its diff comes only with full."),
    disproved: z.object({ by: actorSchema, note: z.string(), at: instantSchema }).nullable(),
    fixes: z.array(fixSchema),
    verdicts: z.array(panelVerdictSchema),
    ledger: z.array(candidateSchema),
    coverage: z.array(surfaceSchema),
    risks: z.array(riskSchema),
    blockers: z.array(blockerSchema),
    metric: z.object({ name: z.string().nullable(), direction: directionSchema }).nullable(),
    experiments: z.array(z.object({ id: z.string(), hypothesis: z.string() })),
    runs: z.array(metricRunSchema),
    journal: z.array(journalEntrySchema),
    journal_summary: z.array(z.string()).describe("Stands for the entries that journal leaves out, past 80 lines."),
    answers: z.array(gateAnswerSchema),
    amendments: z.array(amendmentSchema),
    decision: decisionRecordSchema.nullable().describe("The latest."),
    items: z.array(itemViewSchema),
    summary: runSummarySchema.nullable(),
    dropped: z.object({ by: actorSchema, note: z.string().nullable() }).nullable().describe("Who gave it up, and why."),
    history: z
      .object({
        phases: z.array(z.object({ phase: phaseSchema, iteration: z.int(), at: instantSchema })),
        plans: z.array(z.object({ iteration: z.int(), steps: z.array(stepViewSchema) })),
        verifications: z.array(evidenceSchema.extend({ criterion_id: z.string(), iteration: z.int() })),
        decisions: z.array(decisionRecordSchema),
      })
      .optional()
      .describe("Only with full."),
  })
  .meta({ title: "GoalDetail" });
export type GoalDetail = z.infer<typeof goalDetailSchema>;
