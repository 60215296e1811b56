import { conditionOf, testOf } from "../analysis/conditions";
import { canReturn, loopsAround, type Point } from "../analysis/graph";
import { implies } from "../analysis/solver";
import { pathsIn, termOf } from "../analysis/terms";
import { traitsOf } from "../nodes";
import type { Way } from "../nodes/descriptor";
import { listOf } from "../words";
import { describeCondition } from "./terms";

const bits: Record<Way | "unvisited", number> = {
  unvisited: 1,
  skipped: 2,
  done: 4,
  failed: 8,
  rejected: 16,
  timeout: 32,
  item: 0,
};
const failures = { failed: "fails", rejected: "is rejected", timeout: "gets no answer in time" };

/** What stands between the start of a case and one point. */
export interface Guards {
  /** Each is true of every case that gets there: "amount is under 1,000". */
  conditions: string[];
  /** Sentences on the questions and waits before it, and on checks that only some cases meet. */
  others: string[];
  /** Whether a person has approved a question by then. */
  isAsked: "always" | "sometimes" | "never";
}

/** For each point that can be reached: the ways in which a case there may last have left every other, as bits. */
function waysBefore(points: Point[]): Map<Point, Uint8Array> {
  const ways = new Map(points.slice(0, 1).map((first) => [first, new Uint8Array(points.length).fill(bits.unvisited)]));
  for (const pending = new Set(ways.keys()); pending.size > 0; ) {
    for (const point of points) {
      if (!pending.delete(point)) continue;
      for (const [way, next] of point.next) {
        if (typeof next === "string") continue;
        const leaving = (ways.get(point) as Uint8Array).with(point.index, bits[way]);
        if (way === "item") leaving.fill(bits.unvisited, next.index, point.index);
        const known = ways.get(next);
        const merged = leaving.map((set, index) => set | (known?.[index] ?? 0));
        if (!known || merged.some((set, index) => set !== known[index])) pending.add(next);
        ways.set(next, merged);
      }
    }
  }
  return ways;
}

/** Gives the guards of any of these points, or undefined for one that no case can reach. */
export function guardsIn(points: Point[]): (point: Point) => Guards | undefined {
  const ways = waysBefore(points);
  const nodes = points.filter(({ start }) => !start);
  const words = new Map(nodes.map((point) => [point, wordsOf(point)]));

  /** What is sure to hold of a case that left `guard` in one of these ways. */
  const conditionsOf = (guard: Point, set: number): string[] => {
    const { when, test } = words.get(guard) ?? {};
    const ran = set & ~(bits.unvisited | bits.skipped);
    const maySkip = set & bits.skipped;
    if (!ran) return when && maySkip ? [when.fails] : [];
    const failed = Object.entries(failures).flatMap(([way, phrase]) => (ran & bits[way as Way] ? phrase : []));
    const result =
      ran & bits.done
        ? (failed.length === 0 && test?.holds) || ""
        : (test?.fails ?? `${guard.node.id} ${listOf(failed, "or")}`);
    if (when && maySkip) return result ? [`(${result} whenever ${when.holds})`] : [];
    return [when?.holds ?? "", result].filter(Boolean);
  };

  return (point) => {
    const before = ways.get(point);
    if (!before || !point.next.has("done")) return undefined;
    const setOf = (guard: Point, all = before): number => all[guard.index] ?? 0;
    const isCertain = (guard: Point, all = before): boolean => !(setOf(guard, all) & bits.unvisited);
    const earlier = nodes.filter((guard) => guard !== point && setOf(guard) > bits.unvisited);
    // The forks that lead some cases to a guard and others past it.
    const forks = earlier.filter((guard) => words.get(guard)?.isFork && conditionsOf(guard, setOf(guard)).length === 0);

    const others = earlier.flatMap((guard) => {
      const conditions = isCertain(guard) ? [] : conditionsOf(guard, setOf(guard));
      const what =
        describeGuard(guard, setOf(guard), point, words.get(guard)?.when?.holds) ??
        (conditions.length > 0 && `only if ${listOf(conditions)}`);
      if (!what) return [];
      if (isCertain(guard)) return `${what.replace(/^./, (first) => first.toUpperCase())}.`;
      const own = ways.get(guard) as Uint8Array;
      const where = forks.flatMap((fork) => (isCertain(fork, own) ? conditionsOf(fork, setOf(fork, own)) : []));
      const isElsewhere = guard.loop && !loopsAround(point).includes(guard.loop);
      const time = isElsewhere ? `For each item of ${guard.loop?.node.id}` : guard.index > point.index && "To repeat";
      if (where.length === 0) return `${time || "In some cases"}: ${what}.`;
      return `${time ? `${time}, where` : "Where"} ${listOf(where)}: ${what}.`;
    });

    const certain = earlier.filter((guard) => isCertain(guard));
    const conditions = [
      ...certain.flatMap((guard) => conditionsOf(guard, setOf(guard))),
      words.get(point)?.when?.holds ?? [],
    ].flat();
    const questions = earlier.filter((guard) => guard.role === "question" && setOf(guard) & bits.done);
    const isAlways =
      !reachesUnasked(points, point) ||
      questions.some((guard) => setOf(guard) === (bits.done | bits.skipped) && isAskedWhenever(guard, point, nodes));
    return {
      conditions: [...new Set(conditions)],
      others,
      isAsked: isAlways ? "always" : questions.length > 0 ? "sometimes" : "never",
    };
  };
}

type Words = { holds: string; fails: string } | undefined;

function wordsOf({ node, next }: Point): { when: Words; test: Words; isFork: boolean } {
  const [when, test] = [typeof node.when === "string" ? termOf(node.when) : undefined, testOf(node)].map(
    (term) => term && { holds: describeCondition(term, true, "and"), fails: describeCondition(term, false, "and") },
  );
  return { when, test, isFork: new Set([...next.values()].filter((to) => typeof to !== "string")).size > 1 };
}

/** For a question that may have been approved, or a wait: what it does before `point`. */
function describeGuard(guard: Point, set: number, point: Point, when: string | undefined): string | undefined {
  const phrase = set & bits.done ? traitsOf(guard.node).guards?.(guard.node) : undefined;
  if (!phrase) return undefined;
  const isOnce = (point.repeats || point.loop) && canReturn(point, (other) => other === guard);
  const goesOn = [set & bits.timeout && "nobody answers", set & bits.rejected && "the answer is no"].filter(
    (each) => each !== 0,
  );
  return [
    `${phrase} first`,
    isOnce ? " (once for all its calls)" : "",
    when && set & bits.skipped ? ` if ${when}` : "",
    goesOn.length > 0 ? `, but goes on even if ${listOf(goesOn, "or")}` : "",
  ].join("");
}

function reachesUnasked(points: Point[], target: Point): boolean {
  const reached = new Set(points.slice(0, 1));
  for (const { role, next } of reached) {
    for (const [way, to] of next)
      if (typeof to !== "string" && (role !== "question" || way !== "done")) reached.add(to);
  }
  return reached.has(target);
}

/** Whether the point's own condition brings the question's with it, over values that cannot change in between. */
function isAskedWhenever(question: Point, point: Point, nodes: Point[]): boolean {
  const [asked, sent] = [termOf(question.node.when ?? true), termOf(point.node.when ?? true)];
  const isSettled = (id: string | undefined): boolean =>
    nodes.some(({ node, index, repeats }) => node.id === id && index < question.index && !repeats);
  const isSteady =
    question.loop === point.loop && pathsIn(asked).every(({ path: [root, id] }) => root !== "steps" || isSettled(id));
  return isSteady && implies(conditionOf(sent, ""), conditionOf(asked, ""));
}
