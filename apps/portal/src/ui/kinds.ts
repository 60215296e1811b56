import type { NodeKind, StepView, Trigger, TriggerKind } from "@loopgate/spec";
import {
  Bot,
  Calculator,
  CalendarClock,
  Clock,
  Flag,
  ListChecks,
  type LucideIcon,
  MessageCircleQuestion,
  Play,
  Repeat,
  Sparkles,
  Webhook,
  Zap,
} from "lucide-react";
import type { Look } from "./status";

interface NodeLook extends Look {
  /** What one of its steps did. `arg` gives, as text, a value that the step really had. */
  headline?(arg: (name: string) => string, step: StepView): string;
  /** What a simulation asks its reader for when it stops at such a step. */
  madeUp?: "answer" | "result" | "delivery";
}

export const nodeLooks: Record<NodeKind, NodeLook> = {
  deterministic_check: {
    label: "Check",
    tone: "neutral",
    icon: ListChecks,
    headline: (arg) =>
      arg("check") &&
      `${arg("subject")} ${arg("check").replace("_", " ")} ${arg("check") === "is_true" ? "" : arg("expected")}`,
  },
  wait_human: {
    label: "Question",
    tone: "accent",
    icon: MessageCircleQuestion,
    headline: (arg) => arg("question"),
    madeUp: "answer",
  },
  invoke_action: {
    label: "Call",
    tone: "neutral",
    icon: Zap,
    headline: (_arg, { action }) => action ?? "",
    madeUp: "result",
  },
  model: {
    label: "AI model",
    tone: "neutral",
    icon: Sparkles,
    headline: (arg, { model }) => model ?? arg("role"),
    madeUp: "result",
  },
  agent: { label: "AI agent", tone: "neutral", icon: Bot },
  for_each: { label: "For each", tone: "neutral", icon: Repeat },
  wait: { label: "Wait", tone: "neutral", icon: Clock, headline: (arg) => arg("for") || arg("until") },
  wait_event: {
    label: "Wait for a delivery",
    tone: "neutral",
    icon: Webhook,
    headline: (arg) => (arg("match") === "true" ? "" : arg("match")),
    madeUp: "delivery",
  },
  compute: { label: "Value", tone: "neutral", icon: Calculator },
  complete_escalate: { label: "Ending", tone: "neutral", icon: Flag, headline: (arg) => arg("reason") },
};

/** `next` says when a running loop starts its next case, if it has no slot to show. */
const triggerLooks: Record<TriggerKind, { icon: LucideIcon; next: string }> = {
  every: { icon: CalendarClock, next: "By hand" },
  cron: { icon: CalendarClock, next: "By hand" },
  webhook: { icon: Webhook, next: "On a delivery" },
  manual: { icon: Play, next: "By hand" },
};

// By this table's own keys: the spec's table would bring compose's checks into every page that lists loops.
export function triggerLookOf(trigger: Trigger): (typeof triggerLooks)[TriggerKind] {
  return Object.entries(triggerLooks).find(([kind]) => kind in trigger)?.[1] ?? triggerLooks.manual;
}
