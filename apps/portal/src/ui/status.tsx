import type { CardKind, CaseStatus, Effect, LoopStatus, Rollout, StepView } from "@loopgate/spec";
import {
  Archive,
  Ban,
  CircleArrowUp,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CirclePause,
  CircleX,
  Eye,
  EyeOff,
  Hand,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  MessageCircleQuestion,
  Milestone,
  SkipForward,
  TriangleAlert,
  Undo2,
  Unplug,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "./badge";
import type { Tone } from "./tone";

/** How one of the product's words looks, the same on every page. */
export interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
  meaning?: string;
}

export function LookBadge({ look }: { look: Look }): ReactNode {
  return (
    <Badge tone={look.tone} icon={look.icon} title={look.meaning}>
      {look.label}
    </Badge>
  );
}

export const loopStatusLooks: Record<LoopStatus, Look> = {
  proposed: { label: "Proposed", tone: "accent", icon: CircleDashed },
  approved: { label: "Approved", tone: "ok", icon: CircleCheck },
  paused: { label: "Paused", tone: "warn", icon: CirclePause },
  rejected: { label: "Rejected", tone: "neutral", icon: Ban },
  retired: { label: "Retired", tone: "neutral", icon: Archive },
};

export const rolloutLooks: Record<Rollout, Look> = {
  shadow: { label: "Shadow", tone: "held", icon: EyeOff, meaning: "A rehearsal: every change is held back." },
  active: { label: "Active", tone: "info", icon: Zap, meaning: "Its changes are real." },
};

export const effectLooks: Record<Effect, Look> = {
  read_only: { label: "Only reads", tone: "info", icon: Eye },
  reversible: { label: "Can be undone", tone: "warn", icon: Undo2, meaning: "A reversible change." },
  irreversible: { label: "Cannot be undone", tone: "danger", icon: TriangleAlert, meaning: "An irreversible change." },
};

export const caseStatusLooks: Record<CaseStatus, Look> = {
  running: { label: "Running", tone: "accent", icon: LoaderCircle },
  waiting: { label: "Waiting", tone: "accent", icon: Hourglass },
  completed: { label: "Completed", tone: "ok", icon: CircleCheck },
  escalated: { label: "Escalated", tone: "warn", icon: CircleArrowUp },
  rejected: { label: "Rejected", tone: "neutral", icon: Hand },
  failed: { label: "Failed", tone: "danger", icon: CircleX },
  cancelled: { label: "Cancelled", tone: "neutral", icon: Ban },
};

export const stepStatusLooks: Record<StepView["status"], Look> = {
  running: caseStatusLooks.running,
  waiting: caseStatusLooks.waiting,
  succeeded: { ...caseStatusLooks.completed, label: "Succeeded" },
  failed: caseStatusLooks.failed,
  held: { ...rolloutLooks.shadow, label: "Held", meaning: "Recorded, and not sent." },
  skipped: { label: "Skipped", tone: "neutral", icon: SkipForward },
  cancelled: caseStatusLooks.cancelled,
};

export const unknownOutcomeLook: Look = { label: "May have arrived", tone: "warn", icon: CircleHelp };

export const cardKindLooks: Record<CardKind, Look> = {
  question: { label: "Question", tone: "accent", icon: MessageCircleQuestion },
  action: { label: "Call to approve", tone: "warn", icon: Zap },
  uncertain: { label: "Uncertain call", tone: "danger", icon: CircleHelp },
  escalation: { label: "Escalation", tone: "warn", icon: CircleArrowUp },
  gate: { label: "Goal's gate", tone: "info", icon: Milestone },
  connection: { label: "Connection", tone: "danger", icon: Unplug },
};
