import { describeAudience, describeUsd } from "../describe/phrases";
import { specDefaults } from "../program";
import type { Spec } from "../spec";
import { describeDuration, durationMs } from "../time/duration";
import { type Effect, isAbove } from "../vocabulary";
import { quote } from "../words";
import { addsPeople, changeOf, differs, type SpecChange, type Widening, widen } from "./change";

/** What a setting's change widens and the consequence, or false if it is harmless. */
type Rule<T> = (before: T, after: T) => false | [NonNullable<Widening>, string];

interface Setting<T> {
  label: string;
  /** The value as it takes effect, so that "60m" and "1h" are the same. */
  read(spec: Spec): T;
  show(value: T): string;
  rule?: Rule<T>;
}

type Block = "autonomy" | "budget" | "escalation" | "quality";
type SettingPath = Exclude<{ [B in Block]: `${B}.${keyof Spec[B] & string}` }[Block], "quality.rubrics"> | "purpose";

const effectWords: Record<Effect, string> = {
  read_only: "only reading",
  reversible: "reversible changes",
  irreversible: "irreversible changes",
};

const effect = (value: Effect): string => effectWords[value];
const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
const cap = (usd: number): string => (Number.isFinite(usd) ? describeUsd(usd) : "no limit");
const ifRaised =
  (says: string): Rule<number> =>
  (before, after) =>
    after > before && ["budget", says];
const ifLowered =
  (says: string): Rule<number> =>
  (before, after) =>
    after < before && ["autonomy", says];

function setting<T>(
  label: string,
  read: (spec: Spec) => T,
  show: (value: T) => string,
  rule?: Rule<T>,
): Setting<unknown> {
  return { label, read, show, rule } as Setting<unknown>;
}

/** Every setting, so that the compiler names a new one. `version` and `supersedes` differ in every revision. */
const settings: Record<SettingPath, Setting<unknown>> = {
  purpose: setting("Purpose", (s) => s.purpose, quote),
  "autonomy.effect_ceiling": setting(
    "The most it may do",
    (s) => s.autonomy.effect_ceiling,
    effect,
    (old, now) => isAbove(now, old) && ["effects", `It may make ${effect(now)}.`],
  ),
  "autonomy.auto_run_max": setting(
    "The most it does unasked",
    (s) => s.autonomy.auto_run_max,
    effect,
    (old, now) => isAbove(now, old) && ["autonomy", `It makes ${effect(now)} with no card for the owner.`],
  ),
  "autonomy.agent_starts": setting(
    "Changes in a case that an agent starts",
    (s) => s.autonomy.agent_starts ?? false,
    (allowed) => (allowed ? "may run unasked" : "always wait for the owner"),
    (_old, now) => now && ["autonomy", "An agent can set off its changes at will."],
  ),
  "budget.max_spend_usd": setting(
    "Fees a case",
    (s) => s.budget.max_spend_usd,
    cap,
    ifRaised("Each case may cost more."),
  ),
  "budget.max_daily_spend_usd": setting(
    "Fees a day",
    (s) => s.budget.max_daily_spend_usd ?? Infinity,
    cap,
    ifRaised("Each day may cost more."),
  ),
  "budget.max_nodes_per_case": setting(
    "Steps a case",
    (s) => s.budget.max_nodes_per_case,
    String,
    ifRaised("One case may make more calls."),
  ),
  "budget.max_open_cases": setting(
    "Cases open at once",
    (s) => s.budget.max_open_cases,
    String,
    ifRaised("More cases may run at once."),
  ),
  "budget.max_wall_clock": setting(
    "Time a case may take",
    (s) => durationMs(s.budget.max_wall_clock),
    describeDuration,
    ifRaised("A case may act later after it starts."),
  ),
  "budget.max_backoff": setting(
    "The longest pause after failures",
    (s) => durationMs(s.budget.max_backoff ?? specDefaults.maxBackoff),
    describeDuration,
    (old, now) => now < old && ["budget", "It tries again sooner while its cases fail."],
  ),
  "escalation.to": setting(
    "Who gets escalations",
    (s) => s.escalation.to,
    describeAudience,
    (old, now) => addsPeople(old, now) && ["audience", "Other people see its escalations and can resolve them."],
  ),
  "escalation.channel": setting(
    "Where escalations go",
    (s) => s.escalation.channel,
    (name) => (name === "queue" ? "the inbox only" : `the inbox and ${name}`),
    (_old, now) => now !== "queue" && ["audience", `Its escalations are sent out over ${now}.`],
  ),
  "escalation.max_open": setting(
    "Escalations open at once",
    (s) => s.escalation.max_open,
    String,
    (old, now) =>
      now === 0
        ? ["autonomy", "It can no longer escalate, so nobody is told."]
        : now > old && ["budget", "More escalations may wait at once."],
  ),
  "escalation.on_budget_exhausted": setting(
    "At a limit, a case will",
    (s) => s.escalation.on_budget_exhausted,
    String,
    (_old, now) => now === "fail" && ["autonomy", "Nobody is told when a case reaches a limit."],
  ),
  "quality.sample_rate": setting(
    "Cases scored",
    (s) => s.quality.sample_rate,
    percent,
    ifLowered("Fewer cases are checked for quality."),
  ),
  "quality.min_pass_rate": setting(
    "Cases that must pass",
    (s) => s.quality.min_pass_rate,
    percent,
    ifLowered("It goes on with more bad cases before it pauses."),
  ),
};

export function diffSettings(before: Spec, after: Spec, calls: string[]): SpecChange[] {
  return Object.entries(settings).flatMap(([path, { label, read, show, rule }]) => {
    const [old, now] = [read(before), read(after)];
    if (!differs(old, now)) return [];
    const [oldValue, value] = [before, after].map((spec) =>
      path.split(".").reduce((inner: unknown, key) => (inner as Record<string, unknown>)[key], spec),
    );
    const change = changeOf(`spec.${path}`, oldValue, value, `${label}: ${show(now)} (was ${show(old)}).`);
    const verdict = rule?.(old, now);
    return verdict ? widen(change, ...verdict, /^(autonomy|budget)/.test(path) ? calls : []) : change;
  });
}
