import { actGrants, type Operation, type OperationName, operations, Refusal } from "@loopgate/spec";
import { callerId, type Principal, requireGrant } from "../../platform/access/principal";
import { newId } from "../../platform/db/ids";
import type { Metrics } from "../../platform/metrics";
import type { Caller, Feature, Handlers, OperationHandler } from "../../platform/operations/feature";
import { actsOf } from "../../platform/operations/feature";
import { checkInput } from "../../platform/operations/input";
import { RateLimit } from "../../platform/rate-limit";
import type { Site } from "../../platform/site";
import { performOnce } from "./idempotency";
import type { IdempotencyDeps } from "./idempotent-calls";

export interface OperationCall {
  name: OperationName;
  principal: Principal;
  /** Path, query and body fields together, unchecked. */
  input: unknown;
  idempotencyKey?: string | undefined;
  isAbandoned(): boolean;
}

export interface Answer {
  status: number;
  body: unknown;
}

/** The one way into every operation: transports only find the caller and gather the input. */
export type Perform = (call: OperationCall) => Promise<Answer>;

export interface PerformDeps extends IdempotencyDeps {
  metrics: Metrics;
  settings: Site & { rateLimit: number };
}

export function createPerform<Deps extends PerformDeps>(deps: Deps, features: Feature<Deps>[]): Perform {
  const handlers: Handlers<Deps> = Object.assign(
    { act: actHandler(features) },
    ...features.map((feature) => feature.handlers),
  );
  const rateLimit = new RateLimit(deps.settings.rateLimit, deps.clock);
  return async (call) => {
    const { name, principal, idempotencyKey, isAbandoned } = call;
    const operation: Operation = operations[name];
    rateLimit.take(callerId(principal));
    authorise(principal, operation);
    const input = checkInput(operation.input, call.input);
    const handler = handlers[name] as (input: unknown, context: Caller & Deps) => Promise<unknown>;

    const run = async (creationId: string): Promise<Answer> => {
      let status: number = operation.status ?? 200;
      const foundExisting = (): void => {
        status = 200;
      };
      const body = await handler(input, { ...deps, principal, creationId, isAbandoned, foundExisting });
      return { status, body };
    };
    const stopTimer = deps.metrics.operations.startTimer({ operation: name });
    const answer = idempotencyKey && operation.method === "POST" ? performOnce(deps, call, run) : run(newId());
    return answer.finally(stopTimer);
  };
}

export function authorise(principal: Principal, operation: Operation): void {
  requireGrant(principal, operation.grant);
  if (operation.personOnly && principal.kind !== "person") {
    throw new Refusal("person_required", "Only a person may do this. Ask the person whom you act for.");
  }
}

function actHandler<Deps extends PerformDeps>(features: Feature<Deps>[]): OperationHandler<"act", Deps> {
  const acts = actsOf(features);
  return (input, context) => {
    const page = input.action.startsWith("case_") ? "cases" : input.action.startsWith("goal_") ? "goals" : "loops";
    const address = `${context.settings.publicUrl}/${page}/${encodeURIComponent(input.item_id)}`;
    requireGrant(
      context.principal,
      actGrants[input.action],
      `Stop here, and hand this address to the owner: ${address}`,
    );
    return acts[input.action](input, context);
  };
}
