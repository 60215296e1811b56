import {
  checkAgainstSchema,
  durationMs,
  type Effect,
  isAbove,
  type JsonObject,
  type ProgramNode,
  routesOf,
  type StepError,
  specDefaults,
  toMicros,
} from "@loopgate/spec";
import { isAgentsTurn, requestOfTurn } from "../agent/conversation";
import type { CallRequest, ModelRequest } from "../case/commands";
import { argsOf } from "../case/scope";
import type { Turn } from "../case/turn";
import { listProblems } from "../case/words";
import { connectionRefusal, outsideMandate, type Ruling, ruleOn } from "./mandate";
import { worstPriceMicros } from "./price";

const MODEL_TIMEOUT_MS = 120_000;

/** Leave to make a call, with all that making it takes. */
export interface Clearance {
  kind: "run";
  request: CallRequest;
  worstMicros: number;
  timeoutMs: number;
  repeatable: boolean;
  pulled: boolean;
}

export type Verdict = (
  | Clearance
  | { kind: "fail"; error: StepError }
  | { kind: "hold" }
  | { kind: "ask"; fingerprint: string; changed: boolean }
  | { kind: "doubt" }
  /** The next transition will know whether a limit has room. */
  | { kind: "later" }
) & { ruling?: Ruling | undefined };

/** The one gate. Every call passes it when its step begins, after each card, and again just before each attempt. */
export function decide(turn: Turn, position: number): Verdict {
  const node = turn.nodeAt(position);
  if (node.node === "model") return decideModel(turn, position, node);
  if (node.node === "invoke_action") return decideAction(turn, position, node);
  throw new Error(`A ${node.node} step makes no call.`);
}

/** Why a call may not be made, or even held, whoever approves it. */
export function refusalOf({ world, program }: Turn, actionId: string, args: JsonObject): StepError | undefined {
  const action = world.catalog.actions.get(actionId);
  if (!action) return actionGone(actionId);
  const ceiling = program.autonomy.effect_ceiling;
  if (isAbove(action.effect, ceiling)) {
    const message = `${actionId} is ${action.effect}, above the loop's effect_ceiling of ${ceiling}. Revise the loop.`;
    return { code: "above_effect_ceiling", message };
  }
  const problems = checkAgainstSchema(action.args_schema, args, "args");
  if (problems.length === 0) return undefined;
  return { code: "invalid_args", message: `The args do not fit ${actionId}. ${listProblems(problems)}` };
}

function actionGone(actionId: string): StepError {
  return {
    code: "unknown_action",
    message: `The action ${actionId} no longer exists. Restore it, or revise the loop.`,
  };
}

/** Whether the spec leaves a call of this effect to the owner. Under a mandate it has no say. */
export function needsCard({ program: { autonomy }, progress, world }: Turn, effect: Effect): boolean {
  if (effect === "read_only" || world.mandate) return false;
  return isAbove(effect, autonomy.auto_run_max) || (progress.byAgent && !autonomy.agent_starts);
}

function decideAction(turn: Turn, position: number, node: ProgramNode<"invoke_action">): Verdict {
  const args = argsOf(turn.step(position));
  const action = turn.world.catalog.actions.get(node.action);
  const error = refusalOf(turn, node.action, args);
  if (error || !action) return { kind: "fail", error: error ?? actionGone(node.action) };

  const isMutation = action.effect !== "read_only";
  const ruling = isMutation ? ruleOn(turn, position) : undefined;
  if (isMutation && turn.isShadow) return { kind: "hold", ruling };

  const { approval, unsure, earlier } = turn.memo(position);
  const repeatable = !isMutation || action.idempotent || (node.idempotent === true && !ruling);
  // A doubt from an earlier case always goes to a person: this case's idempotency key would not stop a repeat.
  if (unsure && (!repeatable || turn.step(position).attempts === 0)) return { kind: "doubt" };

  // A person's approval stands over all of a mandate but its connections.
  const barred = connectionRefusal(turn, position);
  if (barred) return { kind: "fail", error: barred, ruling };
  if (!approval && ruling?.verdict === "refuse") return { kind: "fail", error: outsideMandate(ruling.reason), ruling };

  const { fingerprint, approved, pulled } = turn.world.target(node.action, args);
  const changed = approval ? approval.fingerprint !== fingerprint : !approved;
  if (changed) {
    const why = `${node.action} has changed since it was approved`;
    return { kind: "ask", fingerprint, changed, ruling: ruling?.verdict === "ask" ? ruling : asked(ruling, why) };
  }
  if (!approval && earlier) {
    const why = "a retry asks before it makes a call that was made or asked about before";
    return { kind: "ask", fingerprint, changed, ruling: ruling?.verdict === "ask" ? ruling : asked(ruling, why) };
  }
  if (!approval && (ruling?.verdict === "ask" || needsCard(turn, action.effect))) {
    return { kind: "ask", fingerprint, changed, ruling };
  }
  if (!approval && ruling?.charges.some((charge) => !turn.world.mandate?.knows(charge))) return { kind: "later" };
  const noted = turn.step(position).mandate;
  return {
    kind: "run",
    request: { kind: "action", action: node.action, args },
    worstMicros: toMicros(action.cost_usd),
    timeoutMs: durationMs(node.timeout ?? specDefaults.callTimeout),
    repeatable,
    pulled,
    ruling: approval ? asked(ruling, noted?.verdict === "ask" ? noted.reason : "a person approved it") : ruling,
  };
}

/** A call that goes before a person is not one that the mandate let through, whatever it would have said. */
function asked(ruling: Ruling | undefined, reason: string): Ruling | undefined {
  return ruling && { ...ruling, verdict: "ask", reason };
}

function decideModel(turn: Turn, position: number, node: ProgramNode<"model">): Verdict {
  const role = node.role ?? specDefaults.modelRole;
  const routes = routesOf(turn.world.catalog, role);
  const route = routes[(turn.memo(position).misses ?? 0) % routes.length];
  if (!route) {
    const message = `No model is set up for the role ${role}. An admin can add one with put_model_role.`;
    return { kind: "fail", error: { code: "no_model", message } };
  }
  const step = turn.step(position);
  const { prompt, system } = argsOf(step);
  const request: ModelRequest = {
    kind: "model",
    route,
    prompt: String(prompt),
    ...(typeof system === "string" && { system }),
    ...(isAgentsTurn(step) && requestOfTurn(turn, step.parent)),
    ...(node.output_schema && { outputSchema: node.output_schema }),
    maxOutputTokens: node.max_output_tokens ?? route.max_output_tokens ?? specDefaults.maxOutputTokens,
  };
  const worstMicros = worstPriceMicros(request);
  return { kind: "run", request, worstMicros, timeoutMs: MODEL_TIMEOUT_MS, repeatable: true, pulled: false };
}
