import { comparisonsIn } from "../analysis/conditions";
import { loopsAround, successorsOf } from "../analysis/graph";
import { isStep, keeping, type Side, type State, type Which } from "./state";
import type { Version } from "./versions";

/** How many steps apart two like calls may stand and still be taken for one another. */
export const TWIN_DISTANCE = 6;

/** Gives a function that drops from a state whatever no step ahead can ask about, so that like states become one. */
export function forgetter(versions: Record<Which, Version>): (state: State) => State {
  const [isAheadOfOld, isAheadOfNew] = [usesAhead(versions.old), usesAhead(versions.now)];
  return (state) => {
    const isNeeded = (name: string): boolean => isAheadOfOld(state.old, name) || isAheadOfNew(state.now, name);
    const facts = keeping(state.facts, isNeeded);
    // The last call that was left out may still be made by a twin of its step, such as one behind a question.
    const { at } = state.now;
    const spare = [...state.apart.values()].findLast(
      ({ step, now, isStale }) =>
        isStep(at) &&
        !now &&
        !isStale &&
        step.actions.length > 0 &&
        at.index - (step.partner ?? step).index < TWIN_DISTANCE &&
        isAheadOfNew(state.now, step.content),
    );
    const apart = keeping(state.apart, (source, entry) => entry.isOwed || entry === spare || isNeeded(source));
    return { ...state, facts, apart };
  };
}

/** Whether a source, a subject or a call's content may come up from some place on. It goes by document order. */
function usesAhead({ steps }: Version): (side: Side, name: string) => boolean {
  const lastUse = new Map<string, number>();
  const ownLoops = new Map(steps.map((step) => [step.uid, [...(step.start ? [step] : []), ...loopsAround(step)]]));
  for (const step of steps) {
    // What outlasts an item is used again by the next one, so until the loop's turn.
    const use = (name: string, sources = [name]): void => {
      const last =
        loopsAround(step).findLast((loop) => !sources.some((source) => ownLoops.get(source)?.includes(loop))) ?? step;
      lastUse.set(name, Math.max(last.index, lastUse.get(name) ?? 0));
    };
    const logic = step.test ? [step.when, step.test] : [step.when];
    for (const source of [step.uid, ...step.reads, ...logic.flatMap(({ sources }) => sources)]) use(source);
    for (const { subject, sources } of logic.flatMap(({ condition }) => comparisonsIn(condition)))
      use(subject, sources);
    use(step.content, [step.uid]);
  }
  const earliest = steps.map(({ index }) => index);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const step of steps.toReversed()) {
      const least = Math.min(
        ...[step, ...successorsOf(step).filter((next) => next.loop !== step)].map(
          ({ index }) => earliest[index] ?? index,
        ),
      );
      isSettled &&= least === earliest[step.index];
      earliest[step.index] = least;
    }
  }
  return ({ at }, name) => isStep(at) && (earliest[at.index] ?? 0) <= (lastUse.get(name) ?? -1);
}
