import { z } from "zod";
import { actorSchema, instantSchema } from "../api/shared";
import { jsonSchema } from "../json";
import {
  candidateStatusSchema,
  candidateValueSchema,
  coverageStatusSchema,
  gateKindSchema,
  goalDecisionSchema,
  lensSchema,
  phaseSchema,
  runStatusSchema,
  stepOutcomeSchema,
  verdictSchema,
} from "./vocabulary";

export const stampSchema = z.object({
  seq: z.int().describe("Its place among all that happened to the goal."),
  at: instantSchema,
  by: actorSchema,
  source: z.enum(["executed", "reported"]).describe("Whether the loopgate command ran it, or an agent only said so."),
  trusted: z.literal(true).optional().describe("It was executed under a personal key, or one with run_goals."),
});
export type Stamp = z.infer<typeof stampSchema>;

export const evidenceSchema = stampSchema.extend({
  passed: z.boolean(),
  command: z.string().nullable(),
  exit_code: z.int().nullable(),
  excerpt: z.string(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const panelVerdictSchema = stampSchema.extend({
  round: z.int(),
  lens: lensSchema,
  verdict: verdictSchema,
  reason: z.string(),
});
export type PanelVerdict = z.infer<typeof panelVerdictSchema>;

export const stepResultSchema = stampSchema.extend({
  status: stepOutcomeSchema,
  artifacts: z.array(z.string()),
  errors: z.array(z.string()),
  next_hint: z.string().nullable(),
  tool_calls: z.int().nullable(),
  verify_commands: z.array(z.string()),
  open_risks: z.array(z.string()),
});
export type GoalStepResult = z.infer<typeof stepResultSchema>;

export const fixSchema = stampSchema.extend({ iteration: z.int(), summary: z.string() });
export type Fix = z.infer<typeof fixSchema>;

const entrySchema = stampSchema.extend({ id: z.string(), text: z.string() });

export const candidateSchema = entrySchema.extend({
  value: candidateValueSchema,
  status: candidateStatusSchema,
  reason: z.string().nullable(),
});
export type Candidate = z.infer<typeof candidateSchema>;

export const surfaceSchema = entrySchema.extend({
  status: coverageStatusSchema,
  evidence: z.string().nullable(),
  reason: z.string().nullable(),
});
export type Surface = z.infer<typeof surfaceSchema>;

export const riskSchema = entrySchema;
export type Risk = z.infer<typeof riskSchema>;

export const blockerSchema = entrySchema.extend({ cleared: z.boolean().describe("A person has answered it.") });
export type Blocker = z.infer<typeof blockerSchema>;

export const metricRunSchema = stampSchema.extend({
  run_id: z.string(),
  experiment_id: z.string(),
  status: runStatusSchema,
  value: z.number().nullable().describe("Of the goal's metric."),
  metrics: z.array(z.object({ name: z.string(), value: z.number() })),
});
export type MetricRun = z.infer<typeof metricRunSchema>;

export const journalEntrySchema = z.object({
  at: instantSchema,
  iteration: z.int(),
  phase: phaseSchema,
  text: z.string(),
});
export type JournalEntry = z.infer<typeof journalEntrySchema>;

export const gateAnswerSchema = z.object({
  at: instantSchema,
  by: actorSchema,
  card_id: z.string(),
  gate: gateKindSchema,
  decision: z.enum(["approve", "amend", "cancel"]),
  note: z.string().nullable(),
});
export type GateAnswer = z.infer<typeof gateAnswerSchema>;

export const amendmentSchema = z.object({
  at: instantSchema,
  by: actorSchema,
  what: z.string().describe("Such as budgets.max_loop_iters or criteria.tests."),
  from: jsonSchema,
  to: jsonSchema,
});
export type Amendment = z.infer<typeof amendmentSchema>;

export const decisionRecordSchema = stampSchema.extend({
  asked: goalDecisionSchema,
  decision: goalDecisionSchema.describe("expand, where done was asked for with something missing."),
  reason: z.string(),
  residual_risks: z.array(z.string()),
  best_run: z.string().nullable().describe("The best run's id, if the decision cited it."),
  missing: z.array(z.string()),
});
export type DecisionRecord = z.infer<typeof decisionRecordSchema>;

export const runSummarySchema = z.object({
  ts: instantSchema,
  slug: z.string(),
  outcome: z.enum(["done", "blocked", "abandoned"]),
  iters: z.int(),
  wall_s: z.int(),
  verdicts: z.object({ pass: z.int(), fail: z.int() }),
});
export type RunSummary = z.infer<typeof runSummarySchema>;
