import type { Json } from "../../json";
import { isPartOf } from "../analysis/bounds";
import { loopsAround, reachedFrom } from "../analysis/graph";
import { argsOf, keyOf, pathsIn, type Term } from "../analysis/terms";
import { nodeFields } from "../nodes";
import type { Field, Way } from "../nodes/descriptor";
import { type SpecChange, widen } from "./change";
import type { Taint } from "./taint";
import { type Step, shownBy, type Version } from "./versions";
import { callsFrom, whatChanges } from "./words";

export interface FieldChange {
  name: string;
  field: Field;
  change: SpecChange;
  /** With defaults filled in. */
  before: Json | undefined;
  after: Json | undefined;
  oldTerm: Term;
  term: Term;
}

/** Applies a field's own rule. Gives the way by which the step may now leave where it did not. */
export function judgeField(
  changed: FieldChange,
  step: Step,
  old: Version,
  now: Version,
  taint: Taint,
): Way | undefined {
  const { field, change, before, after } = changed;
  const calls = (): string[] => (step.role === "mutation" ? step.actions : callsFrom(step));
  if (typeof field.change === "function") {
    const { widens, says = "", mayLeave } = field.change(before, after);
    const isIdle = step.role === "delay" && callsFrom(step).length === 0;
    if (widens && !isIdle) widen(change, widens, says, calls());
    return mayLeave && step.next.has(mayLeave) ? mayLeave : undefined;
  }
  const isLocal = step.role === "local" && step.partner?.role === "local";
  if (field.change === "result" || (field.change === "sent" && isLocal)) taint.add(step.uid, change);
  else if (field.change === "items" && isPartOf(changed.term, changed.oldTerm) && canLoseItems(step, now))
    taint.add(step.uid, change);
  else if (field.change === "sent" || field.change === "items") {
    const loud = step.role === "local" ? (step.partner ?? step) : step;
    widen(change, step.role === "question" ? "autonomy" : "effects", `It changes ${whatChanges(loud)}.`, calls());
  }
  const isSeenByJudge = field.change === "result" || (step.role === "end" && field.change === "reason");
  if (isSeenByJudge && hasJudge(old) && hasJudge(now)) widenForJudge(change);
  return undefined;
}

export function hasJudge({ spec }: Version): boolean {
  return spec.quality.rubrics.some((rubric) => "judge" in rubric);
}

export function widenForJudge(change: SpecChange): void {
  widen(change, "autonomy", "The AI model that scores its cases reads this, so it can change their scores.", []);
}

/** Leaving out items only leaves out their calls, unless an item is also a guard on others or knows its position. */
function canLoseItems(step: Step, version: Version): boolean {
  const turn = version.steps.find(({ start }) => start === step) as Step;
  const body = version.steps.filter((each) => loopsAround(each).includes(turn));
  const afterwards = turn.next.get("done");
  const isFollowed =
    typeof afterwards === "object" && [...reachedFrom([afterwards])].some(({ role }) => role === "mutation");
  const isGuard = (each: Step): boolean =>
    each.role === "end" ||
    typeof each.next.get("done") === "string" ||
    (each.role === "test" && typeof each.next.get("failed") === "string") ||
    (each.role === "question" && isFollowed);
  const readsIndex = (each: Step): boolean =>
    nodeFields(each.node).some((field) =>
      pathsIn(version.fieldTerm(each, field, field.value)).some(({ path }) => path[0] === "index"),
    );
  return body.some(({ role }) => role === "mutation") && !body.some((each) => isGuard(each) || readsIndex(each));
}

/** The wording of a reason is free. The values that an escalation shows are not. */
export function judgeNewReasons(
  old: Version,
  now: Version,
): (step: Step, change: SpecChange, changed?: FieldChange) => void {
  const valuesIn = (term: Term): string[] =>
    argsOf(term, "text", "object")?.flatMap(valuesIn) ?? ("value" in term ? [] : [keyOf(term)]);
  const shownBefore = new Set(old.steps.flatMap((step) => shownBy(old, step)).flatMap(valuesIn));
  return (step, change, changed) => {
    const shown = shownBy(now, step).flatMap(valuesIn);
    const own = changed ? valuesIn(changed.term) : shown;
    // A new escalation may say what it is about, as long as it stays in the inbox.
    const isNew = changed && step.partner && shownBy(old, step.partner).length < shownBy(now, step).length;
    if (isNew && now.spec.escalation.channel === "queue") return;
    if (own.some((value) => shown.includes(value) && !shownBefore.has(value))) {
      widen(change, "audience", "An escalation shows values that none showed before.", []);
    }
  };
}
