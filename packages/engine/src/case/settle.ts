import { charge, costOfBytes, formatInstant, type Json, type StepError, type StepView } from "@loopgate/spec";
import type { Exit } from "./progress";
import { sizeOf } from "./size";
import type { Turn } from "./turn";

const MIB = 1024 * 1024;
const MAX_RESULT_BYTES = MIB;
const MAX_CASE_BYTES = 16 * MIB;

export interface Settlement {
  exit: Exit;
  output?: Json;
  error?: StepError | null;
  blind?: boolean;
}

/** Thrown while a step begins, to fail it. */
export class StepFailure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

function takeRoom(turn: Turn, bytes: number): boolean {
  if (turn.progress.bytes + bytes > MAX_CASE_BYTES) return false;
  turn.progress.bytes += bytes;
  return true;
}

const CASE_IS_FULL = "The args and outputs of this case would pass 16 MiB. Fetch less, or split the work over cases.";

/** Counts a value toward the size of the case, or fails the step. */
export function keep<Value extends Json>(turn: Turn, value: Value): Value {
  const bytes = sizeOf(value);
  charge(costOfBytes(bytes));
  if (!takeRoom(turn, bytes)) throw new StepFailure("too_large", CASE_IS_FULL);
  return value;
}

function whyTooLarge(turn: Turn, position: number, output: Json): string | undefined {
  const bytes = sizeOf(output);
  const { node } = turn.step(position);
  if (bytes > MAX_RESULT_BYTES && (node === "invoke_action" || node === "model")) {
    return `The result has ${bytes} bytes, and a step keeps at most 1 MiB. Ask for less, such as one page at a time.`;
  }
  return takeRoom(turn, bytes) ? undefined : CASE_IS_FULL;
}

function statusAfter(exit: Exit): StepView["status"] {
  if (exit === "done") return "succeeded";
  return exit === "held" ? "held" : "failed";
}

/** Ends a step. Its route is taken when its lane next moves. */
export function settle(turn: Turn, position: number, settlement: Settlement): void {
  let { exit, output = null, error = null } = settlement;
  const tooLarge = whyTooLarge(turn, position, output);
  if (tooLarge) output = null;
  if (tooLarge && !error) [exit, error] = ["failed", { code: "too_large", message: tooLarge }];

  const { progress } = turn;
  const { id } = turn.laneAt(position);
  const hadWaited = !progress.queue.includes(id);
  if (hadWaited) {
    progress.queue.push(id);
    progress.wakes += 1;
  }
  turn.update(
    position,
    { status: statusAfter(exit), output, error, ended_at: formatInstant(turn.world.now) },
    {
      exit,
      blind: settlement.blind || undefined,
      order: hadWaited ? progress.wakes : undefined,
      phase: undefined,
      deadline: undefined,
    },
  );
}

export function fail(turn: Turn, position: number, { code, message }: StepError, output: Json = null): void {
  settle(turn, position, { exit: "failed", error: { code, message }, output });
}
