import { z } from "zod";
import { criteriaField, planStepsField } from "./contract";
import { changesSchema, workspaceRequestSchema } from "./proof";
import {
  candidateStatusSchema,
  candidateValueSchema,
  coverageStatusSchema,
  directionSchema,
  gateKindSchema,
  goalDecisionSchema,
  lensSchema,
  linesField,
  nameField,
  prose,
  runStatusSchema,
  stepOutcomeSchema,
  verdictSchema,
} from "./vocabulary";

const advanceField = z.boolean().optional().describe("Then advance as far as the guards allow.");

export const goalPlanSchema = z.strictObject({
  steps: planStepsField,
  criteria: criteriaField.optional().describe("More criteria, until the goal first enters EXECUTE."),
  high_stakes: z.boolean().optional().describe("A person approves the plan first."),
  advance: advanceField,
});
export type GoalPlan = z.infer<typeof goalPlanSchema>;

const textField = prose(4000);
const outputField = z.string().max(500_000);
const amountField = z.int().min(0).max(1e12);
const usdField = z.number().min(0).max(1e6);
const remarkSchema = z.object({ id: nameField.optional(), text: textField });

const findingSchema = z.object({
  criterion_id: nameField,
  passed: z.boolean(),
  command: z.string().max(4000).optional(),
  exit_code: z.int().optional(),
  excerpt: outputField.optional(),
});

/** The fields of each kind of record. */
export const goalRecordSchemas = {
  orientation: z.object({ constraints: linesField, unknowns: linesField }),
  step: z.object({
    step_id: nameField,
    status: stepOutcomeSchema,
    artifacts: linesField.optional(),
    errors: linesField.optional(),
    next_hint: z.string().max(4000).optional(),
    tool_calls: amountField.optional(),
    verify_commands: linesField.optional(),
    open_risks: linesField.optional(),
  }),
  fix: z.object({ summary: textField }),
  verification: findingSchema,
  baseline: findingSchema,
  verdict: z.object({ lens: lensSchema, verdict: verdictSchema, reason: textField }),
  candidate: z.object({
    id: nameField,
    text: textField.optional(),
    value: candidateValueSchema.optional(),
    status: candidateStatusSchema.optional(),
    reason: textField.optional(),
  }),
  coverage: z.object({
    surface: textField.optional(),
    id: nameField.optional(),
    text: textField.optional(),
    status: coverageStatusSchema,
    evidence: textField.optional(),
    reason: textField.optional(),
  }),
  risk: remarkSchema,
  blocker: remarkSchema,
  experiment: z.object({
    id: nameField,
    hypothesis: textField.optional(),
    status: runStatusSchema,
    output: outputField.optional(),
    metric: nameField.optional(),
    direction: directionSchema.optional(),
  }),
  usage: z.object({ cost_usd: usdField.optional(), tokens: amountField.optional() }),
};
export type RecordKind = keyof typeof goalRecordSchemas;
export type RecordOf<Kind extends RecordKind> = z.infer<(typeof goalRecordSchemas)[Kind]>;

const { orientation, step, fix, verification, verdict, candidate, coverage, experiment, usage } = goalRecordSchemas;
const statuses = [stepOutcomeSchema, candidateStatusSchema, coverageStatusSchema, runStatusSchema];

/** Every kind's fields in one flat object, as tools need it. `kind` picks the ones that count. */
export const goalRecordSchema = z.strictObject({
  kind: z.enum(Object.keys(goalRecordSchemas) as [RecordKind, ...RecordKind[]]),
  ...z
    .object({
      ...orientation.shape,
      ...step.shape,
      ...fix.shape,
      ...verification.shape,
      ...verdict.shape,
      ...candidate.shape,
      ...coverage.shape,
      ...experiment.shape,
      ...usage.shape,
      spend_usd: usdField.describe("The same as cost_usd."),
      status: z.enum([...new Set(statuses.flatMap((status) => status.options))]),
    })
    .partial().shape,
});
export type GoalRecord = z.infer<typeof goalRecordSchema>;

export const goalRecordsSchema = goalRecordSchema.partial({ kind: true }).extend({
  // Not spelled out, which would double the tool's size. Each is checked when it is applied.
  records: z
    .array(z.record(z.string(), z.unknown()))
    .min(1)
    .max(200)
    .optional()
    .describe("In place of one: several, each with its kind. All are applied, or none."),
  advance: advanceField,
});
export type GoalRecords = z.infer<typeof goalRecordsSchema>;

/** What a driver finds in the folder that it works in. */
export const goalFolderSchema = z.strictObject({
  workspace: workspaceRequestSchema.extend({ commit: prose(100).optional() }),
  changes: changesSchema.optional(),
});
export type GoalFolder = z.infer<typeof goalFolderSchema>;

const waitRequestSchema = z.strictObject({
  seconds: z
    .number()
    .positive()
    .max(1e9)
    .optional()
    .describe("Up to 270, or 1200 to 3600 with a reason. Longer parks."),
  for: prose(500).optional(),
  reason: z.string().trim().max(2000).optional(),
  tracked: z.boolean().optional().describe("Something else will wake you. The gateway adds one 3600s guard."),
  usage_limit: z.boolean().optional().describe("You have hit your own usage limit, which resets in seconds."),
});
export type WaitRequest = z.infer<typeof waitRequestSchema>;

export const goalCheckpointSchema = z.strictObject({
  journal: prose(2000).describe("At most 3 lines: pointers, never payloads."),
  next_action: prose(1500).describe("The one thing that a fresh agent should do next."),
  wait: waitRequestSchema.optional(),
});
export type GoalCheckpoint = z.infer<typeof goalCheckpointSchema>;

export const goalDecideSchema = z.strictObject({
  decision: goalDecisionSchema,
  reason: textField,
  residual_risks: linesField.optional().describe("Recorded risks, by id or text."),
  best_run: nameField.optional().describe("For a discover goal: the best run's id."),
});
export type GoalDecide = z.infer<typeof goalDecideSchema>;

export const goalGateSchema = z.strictObject({
  gate: gateKindSchema,
  question: textField.optional().describe("What the person is to decide."),
  reason: textField.optional().describe("Why you cannot decide it yourself."),
});
export type GoalGate = z.infer<typeof goalGateSchema>;
