import { z } from "zod";

export const goalPhases = [
  "ORIENT",
  "PLAN",
  "HITL_PLAN_GATE",
  "EXECUTE",
  "VERIFY",
  "REPAIR",
  "REVIEW_GATE",
  "HITL_REVIEW",
  "INTEGRATE",
  "BLOCKED",
  "DONE",
  "CANCELLED",
] as const;
export const phaseSchema = z.enum(goalPhases);
export type Phase = z.infer<typeof phaseSchema>;

export const goalStatusSchema = z.enum([
  "working",
  "waiting",
  "limit_paused",
  "paused",
  "blocked",
  "done",
  "cancelled",
]);
export type GoalStatus = z.infer<typeof goalStatusSchema>;

export const preferenceSchema = z.enum(["deliver", "discover", "replay"]);
export type Preference = z.infer<typeof preferenceSchema>;

export const gateKindSchema = z.enum(["plan", "review", "budget", "confidence", "policy", "blocker"]);
export type GateKind = z.infer<typeof gateKindSchema>;

export const lenses = ["contract", "correctness", "security"] as const;
export const lensSchema = z.enum(lenses);

export const verdictSchema = z.enum(["pass", "fail"]);
export const directionSchema = z.enum(["minimize", "maximize"]);
export const candidateValueSchema = z.enum(["high", "medium", "low"]);
export const candidateStatusSchema = z.enum(["open", "completed", "rejected"]);
export const coverageStatusSchema = z.enum(["pending", "in_progress", "covered", "rejected"]);
export const runStatusSchema = z.enum(["pending", "keep", "discard", "crash", "checks_failed"]);
export const stepOutcomeSchema = z.enum(["succeeded", "failed", "skipped"]);
export const goalDecisionSchema = z.enum(["done", "expand", "blocked"]);

export function prose(longest: number): z.ZodString {
  return z.string().trim().min(1).max(longest);
}

export const nameField = prose(100);
export const linesField = z.array(prose(2000)).max(100);
