import type {
  Candidate,
  CriterionView,
  GoalHead,
  GoalStatus,
  GoalStepView,
  Phase,
  Proof,
  Surface,
} from "@loopgate/spec";
import {
  Ban,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Gauge,
  History,
  MessageSquare,
  Milestone,
  Moon,
  ShieldCheck,
  SkipForward,
} from "lucide-react";
import type { Look } from "../../ui/status";

export const goalStatusLooks: Record<GoalStatus, Look> = {
  working: { label: "Working", tone: "accent", icon: CircleDot },
  waiting: { label: "Waiting", tone: "neutral", icon: Moon },
  limit_paused: { label: "At a usage limit", tone: "warn", icon: Gauge },
  paused: { label: "Paused", tone: "warn", icon: CirclePause },
  blocked: { label: "Needs a person", tone: "warn", icon: Milestone },
  done: { label: "Done", tone: "ok", icon: CircleCheck },
  cancelled: { label: "Cancelled", tone: "neutral", icon: Ban },
};

export const proofLooks: Record<Proof, Look> = {
  proven: { label: "Done, proven", tone: "ok", icon: ShieldCheck },
  checked: { label: "Done, checked", tone: "warn", icon: CircleCheck },
  reported: { label: "Done, reported", tone: "warn", icon: MessageSquare },
};

export function lookOfGoal({ status, proof }: GoalHead): Look {
  return proof ? proofLooks[proof] : goalStatusLooks[status];
}

export const runnerLooks: Record<"online" | "offline", Look> = {
  online: { label: "Online", tone: "ok", icon: CircleDot },
  offline: { label: "Offline", tone: "neutral", icon: CircleDashed },
};

export const phaseWords: Record<Phase, string> = {
  ORIENT: "Orient",
  PLAN: "Plan",
  HITL_PLAN_GATE: "Plan approval",
  EXECUTE: "Execute",
  VERIFY: "Verify",
  REPAIR: "Repair",
  REVIEW_GATE: "Review",
  HITL_REVIEW: "Sign-off",
  INTEGRATE: "Integrate",
  BLOCKED: "Blocked",
  DONE: "Done",
  CANCELLED: "Cancelled",
};

export const criterionLooks: Record<CriterionView["status"], Look> = {
  unchecked: { label: "Not checked yet", tone: "neutral", icon: CircleDashed },
  passed: { label: "Met", tone: "ok", icon: CircleCheck },
  failed: { label: "Failed", tone: "danger", icon: CircleX },
  stale: { label: "Work was done since its check", tone: "warn", icon: History },
};

export const tierWords = ["The agent's own reading", "Needs an executed check", "Needs a review panel"];

export const goalStepLooks: Record<GoalStepView["status"], Look> = {
  pending: { label: "Not begun", tone: "neutral", icon: CircleDashed },
  ready: { label: "Ready", tone: "accent", icon: CircleDot },
  succeeded: { label: "Succeeded", tone: "ok", icon: CircleCheck },
  failed: { label: "Failed", tone: "danger", icon: CircleX },
  skipped: { label: "Skipped", tone: "neutral", icon: SkipForward },
};

export const entryLooks: Record<Candidate["status"] | Surface["status"], Look> = {
  open: { label: "Open", tone: "accent", icon: Circle },
  completed: { label: "Completed", tone: "ok", icon: CircleCheck },
  pending: { label: "Pending", tone: "neutral", icon: CircleDashed },
  in_progress: { label: "In progress", tone: "accent", icon: CircleDot },
  covered: { label: "Covered", tone: "ok", icon: CircleCheck },
  rejected: { label: "Rejected", tone: "neutral", icon: Ban },
};

const TITLE_LENGTH = 100;

/** An objective may run to pages. Its start names the goal. */
export function titleOf(objective: string): string {
  const characters = [...(objective.split("\n")[0] ?? "")];
  return characters.slice(0, TITLE_LENGTH).join("") + (characters.length > TITLE_LENGTH ? "…" : "");
}
