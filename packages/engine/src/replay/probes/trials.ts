import { ExpressionError, type Json, type Program, type ProgramNode, render, type Scope } from "@loopgate/spec";
import { scopeOf } from "../../case/scope";
import type { Turn } from "../../case/turn";
import type { Recording } from "../../recording/format";
import { groupBy } from "../../recording/group-by";
import { type Course, play, type Setting, type Watcher } from "../play";
import { Improviser, type Likes } from "./improviser";
import { type Site, sitesAtStart, sitesOfNode } from "./sites";

/** All the steps that one revision's probes may take, which bounds their time. */
const MAX_STEPS = 30_000;
/** What starting a case costs, in steps. */
const START_COST = 5;

/** One comparison as one case met it. A side that could not be evaluated is undefined. */
export interface Sighting {
  site: Site;
  node?: ProgramNode;
  /** How often the case had met this site before. */
  nth: number;
  left: Json | undefined;
  right: Json | undefined;
}

/** A case under one program, with every comparison that it met. */
export interface Watched {
  program: Program;
  recording: Recording;
  course: Course;
  likes: Likes;
  sightings: Sighting[];
}

/** Plays made-up cases, until its steps are spent. A play that they cut short means nothing. */
export class Trials {
  private stepsLeft = MAX_STEPS;

  constructor(private readonly setting: Setting) {}

  get isSpent(): boolean {
    return this.stepsLeft <= 0;
  }

  watch(program: Program, recording: Recording, earlier?: Likes): Watched {
    const player = new Improviser(recording, earlier);
    const seen: [position: number, Sighting][] = [];
    const counts = new Map<string, number>();
    const course = this.play(program, player, (turn, moment) => {
      const { sites, node, scope } = ahead(turn, moment);
      for (const site of sites) {
        const nth = counts.get(site.key) ?? 0;
        counts.set(site.key, nth + 1);
        seen.push([node ? turn.state.steps.length : -1, { site, node, nth, ...sidesOf(site, scope) }]);
      }
      return false;
    });
    const { steps } = course.side;
    const sightings = seen.flatMap(([at, each]) => (each.site.isInWhen || steps[at]?.status !== "skipped" ? each : []));
    const places = new Map(recording.entries.map((entry, place) => [entry, place]));
    const taken = groupBy(player.used, ([position]) => steps[position]?.id ?? "");
    const likes = new Map([...taken].map(([id, list]) => [id, list.map(([, entry]) => places.get(entry) ?? -1)]));
    return { program, recording, course, likes: earlier ?? likes, sightings };
  }

  /** The same case with a value moved. */
  rerun({ program, likes }: Watched, moved: Recording): Course {
    return this.play(program, new Improviser(moved, likes), () => false);
  }

  /** How the same case with a value moved meets one comparison, if it still comes to it. */
  sightAgain({ program, likes }: Watched, moved: Recording, wanted: Sighting): Sighting | undefined {
    let met = 0;
    let found: Sighting | undefined;
    this.play(program, new Improviser(moved, likes), (turn, moment) => {
      const { sites, scope } = ahead(turn, moment);
      for (const site of sites) {
        if (site.key === wanted.site.key && met++ === wanted.nth) found = { ...wanted, ...sidesOf(site, scope) };
      }
      return found !== undefined;
    });
    return found;
  }

  private play(program: Program, player: Improviser, watch: Watcher): Course {
    return play(program, player, this.setting, (turn, moment) => {
      this.stepsLeft -= moment === "start" ? START_COST : 1;
      return this.isSpent || watch(turn, moment);
    });
  }
}

function ahead(turn: Turn, moment: "start" | "step"): { sites: Site[]; node?: ProgramNode; scope: Scope } {
  const lane = turn.lane(turn.progress.queue[0] ?? 0);
  const node = moment === "step" ? turn.nodesOf(lane)[lane.at] : undefined;
  return { sites: node ? sitesOfNode(node) : sitesAtStart(turn.program), node, scope: scopeOf(turn, lane) };
}

function sidesOf(site: Site, scope: Scope): Pick<Sighting, "left" | "right"> {
  const valueOfSide = (side: Json): Json | undefined => {
    try {
      return render(side, scope);
    } catch (error) {
      if (error instanceof ExpressionError) return undefined;
      throw error;
    }
  };
  return { left: valueOfSide(site.left), right: valueOfSide(site.right) };
}
