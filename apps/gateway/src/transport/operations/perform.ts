import { actGrants, type Operation, type OperationName, operations, Refusal } from "@loopgate/spec";
import type { Services } from "../../main/services";
import { callerId, type Principal, requireGrant } from "../../platform/access/principal";
import { newId } from "../../platform/db/ids";
import type { Context, Feature, Handler, Handlers } from "../../platform/operations/feature";
import { checkInput } from "../../platform/operations/input";
import { RateLimit } from "../../platform/rate-limit";
import { performOnce } from "./idempotency";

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

export function createPerform(services: Services, features: Feature[]): Perform {
  const handlers: Handlers = Object.assign(
    { act: actHandler(features) },
    ...features.map((feature) => feature.handlers),
  );
  const rateLimit = new RateLimit(services.settings.rateLimit, services.clock);
  return async (call) => {
    const { name, principal, idempotencyKey, isAbandoned } = call;
    const operation: Operation = operations[name];
    rateLimit.take(callerId(principal));
    authorise(principal, operation);
    const input = checkInput(operation.input, call.input);
    const handler = handlers[name] as (input: unknown, context: Context) => Promise<unknown>;

    const run = async (creationId: string): Promise<Answer> => {
      let status: number = operation.status ?? 200;
      const foundExisting = (): void => {
        status = 200;
      };
      const body = await handler(input, { ...services, principal, creationId, isAbandoned, foundExisting });
      return { status, body };
    };
    const stopTimer = services.metrics.operations.startTimer({ operation: name });
    const answer = idempotencyKey && operation.method === "POST" ? performOnce(services, call, run) : run(newId());
    return answer.finally(stopTimer);
  };
}

export function authorise(principal: Principal, operation: Operation): void {
  requireGrant(principal, operation.grant);
  if (operation.personOnly && principal.kind !== "person") {
    throw new Refusal("person_required", "Only a person may do this. Ask the person whom you act for.");
  }
}

function actHandler(features: Feature[]): Handler<"act"> {
  const acts: Required<NonNullable<Feature["acts"]>> = Object.assign({}, ...features.map((feature) => feature.acts));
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
