import { canonicalJson, type JsonObject } from "@loopgate/spec";
import { argsOf } from "../case/scope";
import type { Turn } from "../case/turn";

/** The step shows what is sent. What the loop itself intended is kept for replay. */
export function replaceArgs(turn: Turn, position: number, args: JsonObject): void {
  const before = argsOf(turn.step(position));
  if (canonicalJson(args) === canonicalJson(before)) return;
  turn.update(position, { args }, { intended: turn.memo(position).intended ?? before });
}
