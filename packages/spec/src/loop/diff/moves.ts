import type { Role } from "../analysis/graph";
import type { Outcome, Solver } from "../analysis/solver";
import type { SpecChange } from "./change";
import { judgeEndings } from "./endings";
import type { Finding } from "./findings";
import { TWIN_DISTANCE } from "./forget";
import { runAlone, runTogether, standIn } from "./runs";
import { causesApart, isInside, isStep, knownTo, type Side, type State, union, type Which } from "./state";
import type { Taint } from "./taint";
import type { Edit, Logic, Step, Version } from "./versions";

export interface Walk extends Record<Which, Version> {
  solver: Solver;
  taint: Taint;
  /** `step` is where the new version stands. */
  report(causes: SpecChange[], finding: Finding, step?: Step): void;
}

/** The new version does not run one of these until the old one has caught up, or cannot. */
const AWAITED: Role[] = ["mutation", "read", "write", "loop"];
/** Running one of these is stricter than skipping it. */
const GUARDS: Role[] = ["test", "question", "delay", "end"];
const WHEN: Outcome[] = ["true", "false", "error"];

/** Every state that can follow this one. */
export function successors(state: State, walk: Walk): State[] {
  const { old, now } = state;
  if (isStep(old.at) && isStep(now.at) && old.at.partner === now.at) {
    if (!old.entered || !now.entered) return enterBoth(state, old.at, now.at, walk);
    if (old.entered === now.entered) return runTogether(state, old.at, now.at, walk);
  }
  const which = moverOf(state);
  const step = which && state[which].at;
  if (which && isStep(step))
    return state[which].entered ? runAlone(state, which, step, walk) : enter(state, which, step, walk);
  judgeEndings(state, walk);
  return [];
}

function moverOf(state: State): Which | undefined {
  const { old, now, isStopped } = state;
  // Once the new version has ended by choice, the old one shows what that leaves out.
  if (!isStep(now.at)) return isStopped || now.at === "escalated" ? undefined : "old";
  const isDoneWithItem = isStep(old.at) && old.at.start && isInside(now.at, old.at);
  if (!isStep(old.at) || isDoneWithItem || now.entered === "broken") return "now";
  const isAwaited = now.entered && now.at.partner && AWAITED.includes(now.at.role) && !standIn(state, now.at);
  const isFarPast = old.at.index > (now.at.partner?.index ?? 0) + TWIN_DISTANCE && old.at.role !== "end";
  if (isAwaited && isFarPast) return "now";
  const isBehind = !isStopped && (old.at.partner?.index ?? -1) < now.at.index;
  return isAwaited || isBehind || old.entered === "broken" ? "old" : "now";
}

export function editsOf(step: Side["at"], ...parts: Edit["on"][]): SpecChange[] {
  return isStep(step) ? step.edits.filter(({ on }) => parts.includes(on)).map(({ change }) => change) : [];
}

/** The moves that can explain why the versions stand at different steps. */
export function movesAt({ old, now }: State): SpecChange[] {
  return [old.at, now.at].flatMap((at) => (isStep(at) && at.isMoved ? editsOf(at, "place") : []));
}

/** The changes that can make a condition come out differently in the two versions. */
export function causesOf(state: State, step: Step, part: "when" | "test", { taint }: Walk): SpecChange[] {
  const sources = union(step[part]?.sources ?? [], step.partner?.[part]?.sources ?? []);
  return union(editsOf(step, part), causesApart(state, sources) ?? [], taint.of(sources));
}

/** Each outcome that a condition can have in one version, with the state in which it has. */
export function outcomesOf(
  state: State,
  which: Which,
  { condition }: Logic,
  outcomes: Outcome[],
  walk: Walk,
): [Outcome, State][] {
  const known = knownTo(which, state, walk.taint);
  return outcomes.flatMap((outcome) =>
    walk.solver
      .assume(condition, outcome, state.facts, known)
      .map((facts): [Outcome, State] => [outcome, { ...state, facts }]),
  );
}

/** As `outcomesOf`, for the same condition in both versions. */
export function outcomePairs(
  state: State,
  old: Step,
  step: Step,
  part: "when" | "test",
  outcomes: Outcome[],
  walk: Walk,
): [Outcome, Outcome, State][] {
  const [before, after] = [old[part], step[part]] as [Logic, Logic];
  const isSame =
    before.key === after.key && !causesApart(state, after.sources) && walk.taint.of(after.sources).length === 0;
  return outcomesOf(state, "old", before, outcomes, walk).flatMap(([was, each]) =>
    isSame
      ? [[was, was, each]]
      : outcomesOf(each, "now", after, outcomes, walk).map(([is, next]): [Outcome, Outcome, State] => [was, is, next]),
  );
}

function sideAfter(step: Step, outcome: Outcome): Side {
  return outcome === "false" ? { at: step.after } : { at: step, entered: outcome === "true" ? "runs" : "broken" };
}

function enterBoth(given: State, old: Step, step: Step, walk: Walk): State[] {
  const hasMet = !given.old.entered && !given.now.entered;
  const state = hasMet ? { ...given, causes: [], isStopped: false } : given;
  const settled = (which: Which): Outcome => (state[which].entered === "runs" ? "true" : "error");
  const pairs = hasMet
    ? outcomePairs(state, old, step, "when", WHEN, walk)
    : state.old.entered
      ? outcomesOf(state, "now", step.when, WHEN, walk).map(([is, next]) => [settled("old"), is, next] as const)
      : outcomesOf(state, "old", old.when, WHEN, walk).map(([was, next]) => [was, settled("now"), next] as const);
  const stricter = GUARDS.includes(step.role) ? "true" : "false";
  return pairs.flatMap(([was, is, next]) => {
    // A condition that could not be evaluated stopped the old version by accident, and was no guard.
    if (was === "error" && is === stricter) return [];
    const causes = union(state.causes, movesAt(state), was === is ? [] : causesOf(state, step, "when", walk));
    return { ...next, old: sideAfter(old, was), now: sideAfter(step, is), causes };
  });
}

function enter(state: State, which: Which, step: Step, walk: Walk): State[] {
  const causes = union(state.causes, movesAt(state), causesOf(state, step, "when", walk));
  const outcomes = WHEN.filter((outcome) => which === "now" || outcome !== "error");
  return outcomesOf(state, which, step.when, outcomes, walk).map(([outcome, next]) => ({
    ...next,
    [which]: sideAfter(step, outcome),
    causes,
  }));
}
