import type { Json, JsonObject } from "../../json";
import { conditionOf } from "../analysis/conditions";
import { implies } from "../analysis/solver";
import { keyOf, type Term, termOf } from "../analysis/terms";
import { describeValue } from "../describe/phrases";
import { describeTrigger, scheduleOf, type Trigger, triggerTraitsOf } from "../triggers";
import { changeOf, differs, type SpecChange, widen } from "./change";

const SLOTS_COMPARED = 60;

export function diffTrigger(before: Trigger, after: Trigger, calls: string[]): SpecChange[] {
  const [was, is] = [triggerTraitsOf(before), triggerTraitsOf(after)];
  if (was === is && is.fields) {
    const [olds, news] = [before, after].map((trigger) => Object.values(trigger)[0]) as [JsonObject, JsonObject];
    return Object.entries(is.fields).flatMap(([name, { label, implied, isFilter, onlyHoldsBack, says }]) => {
      const [oldTerm, term] = [olds, news].map((fields) => termOf(fields[name] ?? implied ?? null)) as [Term, Term];
      if (keyOf(oldTerm) === keyOf(term)) return [];
      const show = (value: Json | undefined): string => (value === undefined ? "not set" : describeValue(value));
      const change = changeOf(
        `spec.trigger.${is.source}.${name}`,
        olds[name],
        news[name],
        `${label} is now ${show(news[name])} (was ${show(olds[name])}).`,
      );
      if (onlyHoldsBack && olds[name] === undefined) return change;
      return isFilter && implies(conditionOf(term, name), conditionOf(oldTerm, name))
        ? change
        : widen(change, "autonomy", says, calls);
    });
  }
  if (!differs(before, after)) return [];
  const [oldText, text] = [before, after].map((trigger) =>
    describeTrigger(trigger).replace(/^./, (first) => first.toLowerCase()),
  );
  const change = changeOf("spec.trigger", before, after, `When it runs: ${text} (was ${oldText}).`);
  if (is.source === "manual") return [change];
  if (was.source !== is.source) return [widen(change, "autonomy", "Cases start by themselves in a new way.", calls)];
  const [oldPace, pace] = [paceOf(before), paceOf(after)];
  const isFaster = pace.slots > oldPace.slots || pace.shortestMs < oldPace.shortestMs;
  return [isFaster ? widen(change, "budget", "It runs more often.", calls) : change];
}

/** Counted in UTC and over one fixed year, so that neither the zone nor today's date changes the verdict. */
function paceOf(trigger: Trigger): { slots: number; shortestMs: number } {
  const [start, end] = [Date.UTC(2027, 0, 1), Date.UTC(2028, 0, 1)];
  const inUtc = "timezone" in trigger ? { ...trigger, timezone: "UTC" } : trigger;
  const schedule = scheduleOf(inUtc, start);
  const first = schedule?.after(start - 1) ?? Infinity;
  let shortestMs = Infinity;
  for (let [slot, count] = [first, 0]; slot < Infinity && count < SLOTS_COMPARED; count += 1) {
    const next = schedule?.after(slot) ?? Infinity;
    [shortestMs, slot] = [Math.min(shortestMs, next - slot), next];
  }
  return { slots: schedule && first < end ? schedule.dueBetween(first, end - 1).missed + 1 : 0, shortestMs };
}
