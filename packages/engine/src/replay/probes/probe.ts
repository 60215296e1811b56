import { canonicalJson, type Probe, type Program, type ProgramNode } from "@loopgate/spec";
import type { Recording } from "../../recording/format";
import { changedNodes } from "../changed-nodes";
import { compare } from "../differences";
import { type Course, type Setting, withGivenInputs } from "../play";
import { type PastCase, visitedIn } from "../replay";
import { findingOf, type Start } from "./finding";
import { asProbeStart } from "./improviser";
import { type Move, membersSeen, mishapsAt, movesFor } from "./moves";
import { type Sighting, Trials, type Watched } from "./trials";

const MAX_PROBES = 20;
/** A condition with several parts may need several values moved. That is tried only while one has shown nothing. */
const MAX_MOVES = 3;
const MAX_FOLLOW_UPS = 30;

export interface Probed {
  /** Those that differ. The ones that let more through come first. */
  probes: Probe[];
  /** The ids of the changed nodes that no probe came to, and then those of the removed ones. */
  unreached: string[];
  removedUnreached: string[];
  /** The work ran out before every changed comparison was tried. */
  isCutShort: boolean;
}

/** Makes up the cases that history lacks, and finds those on which two revisions differ. Plain data in and out. */
export function probe(base: Program, revision: Program, samples: readonly PastCase[], setting: Setting): Probed {
  return new Search(base, revision, setting).over(samples);
}

class Search {
  private readonly trials: Trials;
  private readonly changed: ReturnType<typeof changedNodes>;
  private readonly found = new Map<string, Probe>();
  /** By what was moved in which case: whether the revisions differed. */
  private readonly results = new Map<string, boolean>();
  /** By the key of a site: whether it has shown a difference. */
  private readonly sites = new Map<string, boolean>();
  private readonly followUps: [Start, Move][] = [];
  private readonly visited = { before: new Set<string>(), after: new Set<string>() };
  private isCutShort = false;

  constructor(
    private readonly base: Program,
    private readonly revision: Program,
    setting: Setting,
  ) {
    this.trials = new Trials(setting);
    this.changed = changedNodes(base, revision);
  }

  over(samples: readonly PastCase[]): Probed {
    const starts = samples.flatMap(({ recording, ran }) => this.start(asProbeStart(withGivenInputs(recording, ran))));
    this.isCutShort = starts.length === 0 && samples.length > 0;
    // A case that goes well under both shows best what the moved value alone does.
    const weightOf = ({ before, after }: Start): number =>
      2 * Number(differs(before.course, after.course)) + Number(before.course.side.status !== "completed");
    for (const start of starts.sort((a, b) => weightOf(a) - weightOf(b))) this.probeFrom(start);
    for (const [from, move] of this.followUps) {
      if (this.found.size === 0) for (const start of this.start(move.recording, from, move)) this.probeFrom(start);
    }

    const { before, after } = this.changed;
    const removed = before.filter((node) => !after.some((other) => isRewriteOf(other, node)));
    const missed = (nodes: ProgramNode[], visited: Set<string>): string[] =>
      nodes.map(({ id }) => id).filter((id) => !visited.has(id));
    return {
      probes: [...this.found.values()].sort((a, b) => gravityOf(b) - gravityOf(a)).slice(0, MAX_PROBES),
      unreached: missed(after, this.visited.after),
      removedUnreached: missed(removed, this.visited.before),
      isCutShort: this.isCutShort,
    };
  }

  private get hasFoundEnough(): boolean {
    return [...this.found.values()].filter(({ widens }) => widens).length >= MAX_PROBES;
  }

  private start(recording: Recording, from?: Start, move?: Move): Start[] {
    const before = this.trials.watch(this.base, recording, from?.before.likes);
    const after = this.trials.watch(this.revision, recording, from?.after.likes);
    if (this.trials.isSpent) return [];
    this.noteVisits(before.course, after.course);
    return [{ before, after, moves: from && move ? [...from.moves, move] : [] }];
  }

  private probeFrom(start: Start): void {
    const sides = [
      { own: start.before, other: start.after, changed: this.changed.before },
      { own: start.after, other: start.before, changed: this.changed.after },
    ];
    for (const { own, other, changed } of sides) {
      const known = membersSeen(other);
      for (const sighting of targetsOf(own, other, changed)) {
        this.probeSite(start, sighting.site.key, movesFor(this.trials, own, sighting, known));
      }
      for (const node of start.moves.length === 0 ? changed : []) {
        for (const move of mishapsAt(own, node)) this.probeSite(start, move.words, [[move]]);
      }
    }
  }

  /** Stops at the first fact that shows a difference: the others would only say it again. */
  private probeSite(start: Start, key: string, movesByFact: Iterable<Move[]>): void {
    if (this.sites.get(key) || this.hasFoundEnough) return;
    let hasDiffered = false;
    for (const moves of this.trials.isSpent ? [] : movesByFact) {
      const fresh = moves.filter(({ path }) => start.moves.every((made) => made.path !== path));
      hasDiffered = fresh.filter((move) => this.tryMove(start, move)).length > 0;
      if (hasDiffered || this.trials.isSpent) break;
    }
    if (!this.trials.isSpent) this.sites.set(key, hasDiffered);
    else if (!this.sites.has(key) && start.moves.length === 0) this.isCutShort = true;
  }

  private tryMove(start: Start, move: Move): boolean {
    const moves = [...start.moves, move];
    const moved = canonicalJson(moves.map(({ path, after }) => [path, after]));
    const key = `${move.recording.case.id} ${moved}`;
    const earlier = this.results.get(key);
    if (earlier !== undefined) return earlier;
    const before = this.trials.rerun(start.before, move.recording);
    const after = this.trials.rerun(start.after, move.recording);
    if (this.trials.isSpent) return false;
    this.noteVisits(before, after);

    // What the case lacks wherever the value stands is no news.
    const hasDiffered = differs(before, {
      ...after,
      needs: start.after.course.needs.length > 0 ? before.needs : after.needs,
    });
    this.results.set(key, hasDiffered);
    const gist = `${moved} ${before.side.status} ${after.side.status}`;
    if (hasDiffered && !this.found.has(gist)) this.found.set(gist, findingOf(start, move, before, after));
    if (!hasDiffered && moves.length < MAX_MOVES && this.followUps.length < MAX_FOLLOW_UPS)
      this.followUps.push([start, move]);
    return hasDiffered;
  }

  private noteVisits(before: Course, after: Course): void {
    for (const id of visitedIn(before.side)) this.visited.before.add(id);
    for (const id of visitedIn(after.side)) this.visited.after.add(id);
  }
}

/** Since a probe approves what is newly asked, asking more or less counts here, where for a real case it is a remark. */
function differs(before: Course, after: Course): boolean {
  return Object.values(compare(before, after)).some((list) => list.length > 0);
}

function gravityOf({ widens, after }: Probe): number {
  return widens ? 1 + Number(after.mutations.some(({ how }) => how === "unasked")) : 0;
}

function isRewriteOf(node: ProgramNode, old: ProgramNode): boolean {
  return node.node === old.node && (node.id === old.id || !node.hasOwnId || !old.hasOwnId);
}

/**
 * The comparisons worth probing: those that the other revision does not make with the same values, however that came
 * about, and those of a changed node that ran.
 */
function targetsOf(own: Watched, other: Watched, changed: ProgramNode[]): Sighting[] {
  const keyOf = ({ site, nth, left, right }: Sighting): string => canonicalJson([site.key, nth, left, right]);
  const theirs = new Set(other.sightings.map(keyOf));
  const visited = new Set(visitedIn(own.course.side));
  const ran = new Set<ProgramNode | undefined>(changed.filter(({ id }) => visited.has(id)));
  const firsts = new Map<string, Sighting>();
  for (const sighting of own.sightings) {
    const isTarget = ran.has(sighting.node) || !theirs.has(keyOf(sighting));
    if (isTarget && !firsts.has(sighting.site.key)) firsts.set(sighting.site.key, sighting);
  }
  return [...firsts.values()];
}
