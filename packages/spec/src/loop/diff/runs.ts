import { type Role, reachedFrom } from "../analysis/graph";
import type { Outcome } from "../analysis/solver";
import { traitsOf } from "../nodes";
import type { Way } from "../nodes/descriptor";
import type { SpecChange } from "./change";
import { earlyCall, extraCall, lostGuard, lostNote, otherValues } from "./findings";
import { causesOf, editsOf, movesAt, outcomePairs, outcomesOf, type Walk } from "./moves";
import {
  type Apart,
  afterRunning,
  causesApart,
  isInside,
  isStep,
  type Side,
  type State,
  union,
  type Which,
} from "./state";
import { outputsOf, type Step } from "./versions";

const CALLS: Role[] = ["mutation", "read", "write"];
const OWED: Role[] = ["question", "delay", "read", "write"];
const TEST: Outcome[] = ["true", "not true"];

const wayAfter = (outcome: Outcome): Way => (outcome === "true" ? "done" : "failed");
const isFailure = (way: Way): boolean => way !== "done" && way !== "item";
/** The end of the case or of the item. */
const isWayOut = (to: Side["at"]): boolean => !isStep(to) || to.role === "end" || to.start !== undefined;
const waysOf = (step: Step): Way[] => [...step.next.keys()].filter((way) => way !== "skipped");
const targetOf = (step: Step, way: Way): Side["at"] => step.next.get(way) ?? "failed";

/** Both versions run the same step. The outside world answers them alike, unless an edit can make the new one fail. */
export function runTogether(given: State, old: Step, step: Step, walk: Walk): State[] {
  const isBroken = given.now.entered === "broken";
  const state = isBroken ? given : judgeBeforeRunning(given, step, walk);
  const runs: [Way, Way, State, SpecChange[]][] = [];
  if (isBroken) runs.push(["failed", "failed", state, []]);
  else if (step.test) {
    const causes = causesOf(state, step, "test", walk);
    for (const [was, is, next] of outcomePairs(state, old, step, "test", TEST, walk))
      runs.push([wayAfter(was), wayAfter(is), next, was === is ? [] : causes]);
  } else {
    for (const way of waysOf(step)) {
      runs.push([way, way, state, []]);
      for (const { mayLeave, change } of step.start ? [] : step.edits)
        if (mayLeave && mayLeave !== way) runs.push([way, mayLeave, state, [change]]);
    }
    const causes = causesOfOtherFailures(state, old, step, walk);
    if (causes.length > 0) runs.push(["done", "failed", state, causes], ["failed", "done", state, causes]);
  }

  return runs.map(([was, is, before, reasons]) => {
    const [oldTarget, target] = [targetOf(old, was), targetOf(step, is)];
    const haveMet = oldTarget === (isStep(target) ? target.partner : target);
    const causes = union(reasons, haveMet ? [] : [...editsOf(step, was, is), ...movesAt(state)]);
    const earlier = before.apart.get(step.uid);
    const fromApart = step.role === "local" ? causesApart(before, step.reads) : undefined;
    const isApart = was !== is || earlier || fromApart;
    const entry = {
      step,
      old: was,
      now: is,
      isStale: Boolean(earlier ?? fromApart),
      isOwed: false,
      causes: union(reasons, earlier?.causes ?? [], fromApart ?? []),
    };
    const next = record(afterRunning(before, step, walk.solver), step, isApart ? entry : undefined);
    // Where the old version was about to end, the two endings are compared instead.
    const oldGoesOn = isStep(oldTarget) && oldTarget.role !== "end";
    const turnsAway =
      step.test && was !== is
        ? isFailure(is) || isWayOut(target)
        : isFailure(is) && (was !== is || (!haveMet && !isStep(target)));
    const isStopped = oldGoesOn && turnsAway;
    return {
      ...(step.start ? afterItem(next, step) : next),
      old: { at: oldTarget },
      now: { at: target },
      causes,
      isStopped,
      doesLess: state.doesLess || isStopped,
      hasSent: is !== "item" && (state.hasSent || (step.role === "mutation" && is === "done")),
    };
  });
}

/** A value that is worked out in another way may fail for other cases, which makes a test of it if that has a route. */
function causesOfOtherFailures(state: State, old: Step, step: Step, { taint }: Walk): SpecChange[] {
  const isRouted = [old, step].some((each) => targetOf(each, "failed") !== "failed");
  if (!traitsOf(step.node).computes || !isRouted) return [];
  return union(taint.of([step.uid]), causesApart(state, step.reads) ?? []);
}

/** One version runs a step that the other has skipped, lacks, or runs at another time. */
export function runAlone(given: State, which: Which, step: Step, walk: Walk): State[] {
  const isBroken = given[which].entered === "broken";
  const placed = union(given.causes, movesAt(given), which === "old" || step.partner ? editsOf(step, "place") : []);
  let state = { ...given, causes: placed };
  const cover = which === "now" && !isBroken ? standIn(state, step) : undefined;

  if (which === "now" && !isBroken && step.partner) {
    if (CALLS.includes(step.role) && !cover) {
      const own = state.apart.get(step.uid);
      const isEarly = own?.old && !own.now && !step.repeats;
      walk.report(union(placed, own?.causes ?? []), isEarly ? earlyCall(step) : extraCall(step, state.old.at), step);
      // From here on the old version is put beside the new one again, so that later changes are judged too.
      return [{ ...state, old: { at: step.partner, entered: "runs" }, apart: new Map(), causes: [], isStopped: false }];
    }
    if (typeof cover === "object" && cover.step.uid !== step.uid) {
      state = { ...state, apart: new Map(state.apart).set(cover.step.uid, { ...cover, isStale: true, isOwed: false }) };
    }
    state = judgeBeforeRunning(state, step, walk);
  }
  if (which === "old" && step.role === "write" && state.hasSent && !state.apart.get(step.uid)?.now)
    walk.report(placed, lostNote);

  const earlier = state.apart.get(step.uid);
  const other = earlier && !earlier.isStale && !earlier[which] ? earlier[which === "old" ? "now" : "old"] : undefined;
  const fromApart = step.test
    ? undefined
    : causesApart(
        state,
        step.reads.filter((source) => source !== step.uid),
      );
  const runs: [Way, State][] = isBroken
    ? [["failed", state]]
    : step.test
      ? outcomesOf(state, which, step.test, TEST, walk).map(([outcome, next]) => [wayAfter(outcome), next])
      : (other && !step.start
          ? [other]
          : typeof cover === "object"
            ? ["done" as const]
            : waysAlone(state, which, step, walk)
        ).map((way) => [way, state]);

  return runs.map(([way, before]) => {
    const target = targetOf(step, way);
    const own = target === step.after ? [] : editsOf(step, "place", way);
    const causes = union(placed, own, step.test ? causesOf(state, step, "test", walk) : []);
    const isCaughtUp = other === way && !fromApart;
    // A guard that was taken to have passed cannot stand in for a run whose other outcomes were never followed.
    const isAssumed = which === "old" && (step.role === "question" || step.role === "read") && runs.length === 1;
    const entry: Apart = {
      ...earlier,
      step,
      [which]: way,
      isStale: Boolean(
        earlier?.isStale || earlier?.[which] || fromApart || (isAssumed && step.partner && step.repeats),
      ),
      isOwed: which === "old" ? OWED.includes(step.role) && !isFailure(way) : Boolean(earlier?.isOwed),
      causes: union(causes, editsOf(step, "place"), earlier?.causes ?? [], fromApart ?? []),
    };
    const next = record(afterRunning(before, step, walk.solver), step, isCaughtUp ? undefined : entry);
    const goesBack =
      which === "old" && step.repeats && way !== "item" && isStep(target) && target.index <= (step.start ?? step).index;
    const { at: oldAt } = state.old;
    const isNewExit = step.test
      ? !step.partner && isWayOut(target)
      : step.role === "end" && step.next.has("skipped") && isStep(oldAt) && oldAt.role !== "end";
    const isStopped = state.isStopped || (which === "now" && isStep(oldAt) && (isFailure(way) || isNewExit));
    const isMutation = step.role === "mutation" && way === "done";
    return {
      ...next,
      [which]: { at: goesBack ? "repeats" : target },
      causes,
      isStopped,
      doesLess: state.doesLess || isStopped || (isMutation && which === "old"),
      hasSent: state.hasSent || (isMutation && which === "now"),
    };
  });
}

/** What the new version leaves out is taken to have gone well in the old one, unless the new one may yet come to it. */
function waysAlone({ now }: State, which: Which, step: Step, walk: Walk): Way[] {
  if (which === "now" || step.start) return waysOf(step);
  const isPutOff = step.partner && isStep(now.at) && step.partner.index > now.at.index;
  if (step.role === "question" || step.role === "read") {
    return isPutOff || (!step.partner && step.next.get("failed") !== "failed") ? waysOf(step) : ["done"];
  }
  // Its card was a chance to stop the calls that have none.
  const wasGuard = step.needsCard && walk.now.steps.some(({ role, needsCard }) => role === "mutation" && !needsCard);
  return wasGuard ? ["done", "rejected"] : ["done"];
}

/** Why the new version may make this call with the old one elsewhere: it has made it already, or is just about to. */
export function standIn({ apart, old }: State, step: Step): Apart | "next" | undefined {
  for (const [source, entry] of apart) {
    if (source !== entry.step.uid || !entry.old || entry.now || entry.isStale || step.start) continue;
    // A mutation that only changed places could have stopped those that it now follows.
    const isOwn = entry.step.uid === step.uid;
    if (
      isOwn
        ? step.role !== "mutation"
        : entry.old === "done" && step.role !== "loop" && entry.step.content === step.content
    )
      return entry;
  }
  if (step.role !== "read" || apart.has(step.uid)) return undefined;
  for (
    let at = old.at;
    isStep(at) && at.role === "read" && !at.next.has("skipped") && at.next.get("done") === at.after;
    at = at.after
  ) {
    if (at.partner === step) return "next";
  }
  return undefined;
}

/** Reports the guards that the new version owes before this step, and any of its values that may differ. */
function judgeBeforeRunning(state: State, step: Step, walk: Walk): State {
  // A call that a person has now approved as well may say so.
  const isApproval = (entry?: Apart): boolean =>
    Boolean(entry?.step.role === "question" && entry.step.partner && entry.now === "done" && !entry.old);
  const differing = causesApart(
    state,
    step.reads.filter((source) => !isApproval(state.apart.get(source))),
  );
  if (differing && step.role !== "local" && step.role !== "end") walk.report(differing, otherValues(step), step);
  if (!CALLS.includes(step.role)) return state;

  const apart = new Map(state.apart);
  for (const [source, entry] of state.apart) {
    const isExcused = source === step.uid || (step.role === "read" && CALLS.includes(entry.step.role));
    if (!entry.isOwed || isExcused) continue;
    // A read is not what a question is there for, so it is only told if no mutation follows.
    if (step.role === "read" && [...reachedFrom([step])].some(({ role }) => role === "mutation")) continue;
    walk.report(entry.causes, lostGuard(entry.step, step), step);
    apart.set(source, { ...entry, isOwed: false });
  }
  return { ...state, apart };
}

/** Notes whether a step's result may differ, and with it the result of the item that it is the latest step of. */
function record(state: State, step: Step, entry: Apart | undefined): State {
  const apart = new Map(state.apart);
  if (entry) apart.set(step.uid, entry);
  else apart.delete(step.uid);
  const outputs = step.loop && !step.start && !traitsOf(step.node).hasNoOutput && outputsOf(step.loop);
  if (outputs && !apart.get(outputs)?.isStale) {
    if (entry) apart.set(outputs, { step: step.loop as Step, isStale: false, isOwed: false, causes: entry.causes });
    else apart.delete(outputs);
  }
  return { ...state, apart };
}

/** An item's steps are gone with it. Its guards are forgiven if what they guarded was left out too. */
function afterItem(state: State, turn: Step): State {
  const apart = new Map(
    [...state.apart].filter(
      ([source, { step, isOwed }]) => source !== step.uid || !isInside(step, turn) || (isOwed && !state.doesLess),
    ),
  );
  const outputs = apart.get(outputsOf(turn));
  if (outputs) apart.set(outputsOf(turn), { ...outputs, isStale: true });
  return { ...state, apart };
}
