import { describeAudience, describeUsd } from "../describe/phrases";
import { specDefaults } from "../program";
import type { Spec } from "../spec";
import { describeDuration, durationMs } from "../time/duration";
import { describeTrigger, scheduleOf, type Trigger } from "../triggers";
import { type Effect, isAbove } from "../vocabulary";
import { quote } from "../words";
import { addsPeople, changeOf, differs, type SpecChange, type Widening } from "./change";

const effectWords: Record<Effect, string> = {
  read_only: "only reading",
  reversible: "reversible changes",
  irreversible: "irreversible changes",
};

const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
const raisesBudget = (before: number, after: number): Widening => (after > before ? "budget" : null);
const loosensQuality = (before: number, after: number): Widening => (after < before ? "autonomy" : null);

/** The changes outside the nodes. `version` and `supersedes` differ in every revision, so they are left out. */
export function diffSettings(before: Spec, after: Spec): SpecChange[] {
  const changes: SpecChange[] = [];
  /** `read` gives the value as it takes effect, so that "60m" and "1h" are the same. */
  const compare = <T>(
    path: string,
    label: string,
    read: (spec: Spec) => T,
    show: (value: T) => string,
    widens: (before: T, after: T) => Widening = () => null,
  ): void => {
    const [old, now] = [read(before), read(after)];
    if (!differs(old, now)) return;
    const [oldValue, value] = [before, after].map((spec) =>
      path.split(".").reduce((inner: unknown, key) => (inner as Record<string, unknown>)[key], spec),
    );
    changes.push(
      changeOf(`spec.${path}`, oldValue, value, `${label}: ${show(now)} (was ${show(old)}).`, widens(old, now)),
    );
  };

  const effect = (value: Effect): string => effectWords[value];
  const cap = (usd: number): string => (Number.isFinite(usd) ? describeUsd(usd) : "no limit");
  const raises =
    (what: Widening) =>
    (old: Effect, now: Effect): Widening =>
      isAbove(now, old) ? what : null;
  const channel = (name: string): string => (name === "queue" ? "the inbox only" : `the inbox and ${name}`);

  compare("purpose", "Purpose", (s) => s.purpose, quote);
  compare("trigger", "When it runs", (s) => s.trigger, showTrigger, triggerWidening);
  compare("autonomy.effect_ceiling", "The most it may do", (s) => s.autonomy.effect_ceiling, effect, raises("effects"));
  compare(
    "autonomy.auto_run_max",
    "The most it does unasked",
    (s) => s.autonomy.auto_run_max,
    effect,
    raises("autonomy"),
  );
  compare(
    "autonomy.agent_starts",
    "Changes in a case that an agent starts",
    (s) => s.autonomy.agent_starts ?? false,
    (allowed) => (allowed ? "may run unasked" : "always wait for the owner"),
    (_old, now) => (now ? "autonomy" : null),
  );
  compare("budget.max_spend_usd", "Spend a case", (s) => s.budget.max_spend_usd, cap, raisesBudget);
  compare(
    "budget.max_daily_spend_usd",
    "Spend a day",
    (s) => s.budget.max_daily_spend_usd ?? Infinity,
    cap,
    raisesBudget,
  );
  compare("budget.max_nodes_per_case", "Steps a case", (s) => s.budget.max_nodes_per_case, String, raisesBudget);
  compare("budget.max_open_cases", "Cases open at once", (s) => s.budget.max_open_cases, String, raisesBudget);
  compare(
    "budget.max_wall_clock",
    "Time a case may take",
    (s) => durationMs(s.budget.max_wall_clock),
    describeDuration,
    raisesBudget,
  );
  compare(
    "budget.max_backoff",
    "The longest pause after failures",
    (s) => durationMs(s.budget.max_backoff ?? specDefaults.maxBackoff),
    describeDuration,
    (old, now) => raisesBudget(now, old),
  );
  compare(
    "escalation.to",
    "Who gets escalations",
    (s) => s.escalation.to,
    describeAudience,
    (old, now) => (addsPeople(old, now) ? "audience" : null),
  );
  compare(
    "escalation.channel",
    "Where escalations go",
    (s) => s.escalation.channel,
    channel,
    (_old, now) => (now === "queue" ? null : "audience"),
  );
  compare("escalation.max_open", "Escalations open at once", (s) => s.escalation.max_open, String, raisesBudget);
  compare("escalation.on_budget_exhausted", "At a limit, a case will", (s) => s.escalation.on_budget_exhausted, String);
  compare("quality.sample_rate", "Cases scored", (s) => s.quality.sample_rate, percent, loosensQuality);
  compare("quality.min_pass_rate", "Cases that must pass", (s) => s.quality.min_pass_rate, percent, loosensQuality);

  return [
    ...changes,
    ...diffByName("spec.inputs", "input", before.inputs, after.inputs, null),
    ...diffByName("spec.quality.rubrics", "quality check", before.quality.rubrics, after.quality.rubrics, "autonomy"),
  ];
}

function diffByName(
  path: string,
  noun: string,
  before: { name: string }[],
  after: { name: string }[],
  ifRemoved: Widening,
): SpecChange[] {
  const removed = before.flatMap((old, index) =>
    after.some(({ name }) => name === old.name)
      ? []
      : changeOf(`${path}[${index}]`, old, undefined, `Removes the ${noun} ${quote(old.name)}.`, ifRemoved),
  );
  const others = after.flatMap((now, index) => {
    const old = before.find(({ name }) => name === now.name);
    const text = `${old ? "Changes" : "Adds"} the ${noun} ${quote(now.name)}.`;
    return differs(old, now) ? changeOf(`${path}[${index}]`, old, now, text, null) : [];
  });
  return [...removed, ...others];
}

function showTrigger(trigger: Trigger): string {
  const text = describeTrigger(trigger).replace(/^./, (first) => first.toLowerCase());
  if (!("webhook" in trigger)) return text;
  const { filter, id } = trigger.webhook;
  return `${text}${filter ? ` ${quote(filter)}` : ""}${id ? `, told apart by ${quote(id)}` : ""}`;
}

function triggerWidening(before: Trigger, after: Trigger): Widening {
  if ("manual" in after) return null;
  if ("manual" in before || "webhook" in before !== "webhook" in after) return "autonomy";
  if ("webhook" in before && "webhook" in after) {
    return before.webhook.filter !== undefined && before.webhook.filter !== after.webhook.filter ? "autonomy" : null;
  }
  return raisesBudget(slotsInAYear(before), slotsInAYear(after));
}

/** Counted in UTC and over one fixed year, so that neither the zone nor today's date changes the verdict. */
function slotsInAYear(trigger: Trigger): number {
  const [start, end] = [Date.UTC(2027, 0, 1), Date.UTC(2028, 0, 1)];
  if ("every" in trigger) return (end - start) / durationMs(trigger.every);
  const schedule = scheduleOf("cron" in trigger ? { cron: trigger.cron } : trigger, start - 1);
  const first = schedule?.first() ?? end;
  return schedule && first < end ? schedule.dueBetween(first, end - 1).missed + 1 : 0;
}
