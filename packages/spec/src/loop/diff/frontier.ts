import type { Facts } from "../analysis/solver";
import type { SpecChange } from "./change";
import { type Apart, isStep, type Side, type State, union } from "./state";

// These keep the time in proportion to the specs. Past the first, states that differ only in what is known of the
// case's values become one that knows less. Past the others, the walk gives up on a place, or on all that are left.
const MAX_VARIANTS = 4;
const MAX_STATES = 64;
const MAX_STATES_A_STEP = 20;
const SPARE_STATES = 3_000;

const NO_FACTS: Facts = new Map();
const factKeys = new WeakMap<Facts, string>();

/** The states that are still to be followed. Earlier places go first, so that all the ways to a place can be merged. */
export class Frontier {
  /** By the sum of both positions, then by all that decides what can happen but the facts, then by those. */
  private readonly waiting: (Map<string, Map<string, State>> | undefined)[] = [];
  /** The changes that each state has been followed for. */
  private readonly followed = new Map<string, Map<string, Set<SpecChange>>>();
  private readonly visits = new Map<string, number>();
  private first = 0;
  private count = 0;

  /** `end` is past every position. `giveUp` is told of a state that will not be followed. */
  constructor(
    private readonly end: number,
    private readonly giveUp: (state: State, causes: SpecChange[]) => void,
  ) {}

  add(state: State): void {
    const rank = [state.old, state.now].reduce(
      (sum, { at, entered }) => sum + (isStep(at) ? at.index * 2 + (entered ? 1 : 0) : this.end * 2),
      0,
    );
    const [key, factsKey] = [shapeOf(state), keyOfFacts(state.facts)];
    const groups = this.waiting[rank] ?? new Map<string, Map<string, State>>();
    const variants = groups.get(key) ?? new Map<string, State>();
    const like = variants.get(factsKey);
    this.waiting[rank] = groups.set(key, variants.set(factsKey, like ? merge(like, state) : state));
    this.first = Math.min(this.first, rank);
  }

  *states(): Generator<State> {
    while (this.first < this.waiting.length) {
      const groups = this.waiting[this.first];
      if (groups) this.waiting[this.first] = undefined;
      else this.first += 1;
      for (const [key, variants] of groups ?? []) {
        const states = [...variants.values()];
        for (const state of states.length > MAX_VARIANTS ? [states.reduce(merge)] : states)
          yield* this.unlessFollowed(key, state);
      }
    }
  }

  private unlessFollowed(key: string, given: State): State[] {
    const place = placeOf(given);
    const visits = this.visits.get(place) ?? 0;
    // A place that is come to again and again, round a cycle, is followed once more with nothing known.
    const state = visits >= MAX_STATES / 2 ? { ...given, facts: NO_FACTS } : given;
    const causes = union(state.causes, ...Array.from(state.apart.values(), (entry) => entry.causes));
    const variants = this.followed.get(key) ?? new Map<string, Set<SpecChange>>();
    const factsKey = keyOfFacts(state.facts);
    const blamed = variants.get(factsKey);
    if ([blamed, variants.get("")].some((earlier) => earlier && causes.every((cause) => earlier.has(cause)))) return [];
    this.count += 1;
    if ((visits >= MAX_STATES || this.count > SPARE_STATES + this.end * MAX_STATES_A_STEP) && causes.length > 0) {
      this.giveUp(state, causes);
      return [];
    }
    this.visits.set(place, visits + 1);
    this.followed.set(key, variants.set(factsKey, new Set(blamed ? [...blamed, ...causes] : causes)));
    return [state];
  }
}

function placeOf({ old, now }: State): string {
  const text = ({ at, entered }: Side): string => `${isStep(at) ? at.index : at} ${entered}`;
  return `${text(old)} ${text(now)}`;
}

function shapeOf(state: State): string {
  const entries = Array.from(
    state.apart,
    ([source, each]) => `${source} ${each.old} ${each.now} ${each.isStale} ${each.isOwed}`,
  );
  return `${placeOf(state)} ${state.isStopped} ${state.doesLess} ${state.hasSent} ${entries.sort()}`;
}

function keyOfFacts(facts: Facts): string {
  const key =
    factKeys.get(facts) ?? String(Array.from(facts, ([subject, bits]) => `${subject} ${bits.toString(32)}`).sort());
  factKeys.set(facts, key);
  return key;
}

/** One state for the cases of two that have the same shape. */
function merge(one: State, other: State): State {
  const facts = new Map<string, bigint>();
  for (const [subject, bits] of one.facts) {
    const others = other.facts.get(subject);
    if (others !== undefined) facts.set(subject, bits | others);
  }
  const apart = new Map<string, Apart>();
  for (const [source, entry] of one.apart)
    apart.set(source, { ...entry, causes: union(entry.causes, other.apart.get(source)?.causes ?? []) });
  return { ...one, facts, apart, causes: union(one.causes, other.causes) };
}
