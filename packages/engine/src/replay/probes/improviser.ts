import { checkValues, type Input, type Json } from "@loopgate/spec";
import { isMutation } from "../../case/reader";
import { argsOf } from "../../case/scope";
import { settle } from "../../case/settle";
import type { Turn } from "../../case/turn";
import { pickedOf } from "../../nodes/pick";
import type { Recording } from "../../recording/format";
import { fitOutput, subjectOf } from "../../recording/match";
import { Player } from "../player";

/** By node id: the places in the recording of the entries that its steps took, before any value was moved. */
export type Likes = ReadonlyMap<string, number[]>;

const blanks: Record<Input["type"], Json> = { string: "", number: 0, boolean: false, json: {} };

/** A recording as probes start from it: active, so that they show what would be sent, and never cut short. */
export function asProbeStart(recording: Recording): Recording {
  return {
    ...recording,
    case: { ...recording.case, rollout: "active" },
    entries: recording.entries.filter(({ exit }) => exit !== null && exit !== "held"),
    cutShort: false,
    ranOutOfTime: false,
    result: { ...recording.result, status: "completed", outcome: null },
  };
}

/** Plays a case that never happened. New questions and cards are approved, and a call with other args gets its old result. */
export class Improviser extends Player {
  constructor(
    recording: Recording,
    private readonly likes: Likes = new Map(),
  ) {
    super(recording);
  }

  protected override lacksApproval(): boolean {
    return false;
  }

  protected override goWithout(turn: Turn, position: number): void {
    const step = turn.step(position);
    if (step.node === "wait_human") {
      approve(turn, position);
      return;
    }
    const places = this.likes.get(step.id) ?? [];
    const visit = (this.visits.get(step.id) ?? 1) - 1;
    const like = this.recording.entries[places[visit % places.length] ?? -1];
    // An agent's turns and calls share its id.
    const isLike = like?.node === subjectOf(turn.plan, step).node && (like.exit === "done" || !isMutation(step));
    const output = isLike ? fitOutput(turn, position, like) : undefined;
    if (!like || output === undefined) super.goWithout(turn, position);
    else {
      if (isMutation(step)) this.unsent.add(position);
      this.cueEntry(turn, position, like, output);
    }
  }
}

function approve(turn: Turn, position: number): void {
  const fields = (argsOf(turn.step(position)).fields ?? []) as Input[];
  const needed = fields.filter((field) => field.required && field.default === undefined);
  const given = needed.map(({ name, type, choices }) => [name, choices?.[0] ?? blanks[type]]);
  const { values } = checkValues(fields, Object.fromEntries(given), "values");
  const output = { decision: "approve", values, note: null, by: ["owner"], ...pickedOf(turn.step(position)) };
  settle(turn, position, { exit: "done", output });
}
