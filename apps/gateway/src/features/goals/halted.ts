import { type GoalState, type Move, onlyCountsUsage } from "@loopgate/goals";
import { type Halt, Halts, haltedRefusal } from "../../catalog/halts/halts";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";

/** What steers a goal, or only keeps its books. Every other move is work. */
const CONTROL: Move["type"][] = [
  "tick",
  "attend",
  "claim",
  "answer",
  "pause",
  "resume",
  "drop",
  "disprove",
  "reset",
  "end_item",
];

export function isWork(move: Move): boolean {
  if (move.type === "check_promise") return move.checked !== undefined;
  return !CONTROL.includes(move.type) && !(move.type === "record" && onlyCountsUsage(move));
}

export async function haltOfMind(db: Db, mindId: string): Promise<Halt | undefined> {
  return (await Halts.read(db, mindId)).ofMind;
}

export async function requireNoHalt(db: Db, mindId: string): Promise<void> {
  const halt = await haltOfMind(db, mindId);
  if (halt) throw haltedRefusal(halt);
}

/** Under a halt a goal reads as paused by a person, which every driver and hook obeys. Nothing of it is stored. */
export function shownUnder(halt: Halt | undefined, state: GoalState): GoalState {
  if (!halt || state.ended_at) return state;
  const note = `Everything in this Mind is halted. ${halt.note ?? ""}`.trim();
  return { ...state, paused: { by: halt.created_by, note, since: toInstant(halt.created_at), halt_id: halt.id } };
}
