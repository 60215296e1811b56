import { type Json, type JsonObject, type Program, stringifyJson } from "@loopgate/spec";
import { stepsFrom } from "../case/partial";
import type { CaseState, Step } from "../case/state";
import { clip } from "../case/words";

// A judge pays for every byte it reads, so the facts of any case stay within about 70,000 characters.
const MAX_STEPS = 60;
const CHARACTERS_FOR_STEPS = 32_000;
const CHARACTERS_FOR_A_FIELD = 6_000;

/** A value too long to show whole becomes the start of its JSON text. */
function bounded(value: Json, characters: number): Json {
  const text = stringifyJson(value);
  return text.length <= characters ? value : `${clip(text, characters)} [cut from ${text.length} characters]`;
}

/** What a judge sees of a case, as data. A long case shows its first and last steps. */
export function caseFacts(program: Program, state: CaseState): JsonObject {
  const ran = stepsFrom(state, 0).filter((step) => step.status !== "skipped");
  const shown = ran.length <= MAX_STEPS ? ran : [...ran.slice(0, MAX_STEPS / 2), ...ran.slice(-MAX_STEPS / 2)];
  const share = Math.min(CHARACTERS_FOR_A_FIELD, Math.floor(CHARACTERS_FOR_STEPS / (2 * shown.length)));
  const { source, due_at, body = null } = state.trigger;
  return {
    purpose: clip(program.purpose, 2_000),
    status: state.status,
    rollout: state.rollout,
    outcome: state.outcome && { code: state.outcome.code, reason: clip(state.outcome.reason, 2_000) },
    inputs: bounded(state.inputs, CHARACTERS_FOR_A_FIELD),
    trigger: { source, due_at, body: bounded(body, CHARACTERS_FOR_A_FIELD) },
    output: bounded(state.output, CHARACTERS_FOR_A_FIELD),
    steps: shown.map((step) => stepFacts(step, share)),
    ...(shown.length < ran.length && { steps_left_out: ran.length - shown.length }),
  };
}

function stepFacts({ id, node, status, action, index, args, output, error }: Step, characters: number): JsonObject {
  return {
    id,
    node,
    status,
    ...(action !== undefined && { action }),
    ...(index !== undefined && { index }),
    args: bounded(args, characters),
    output: bounded(output, characters),
    ...(error && { error: { code: error.code, message: clip(error.message, 200) } }),
  };
}
