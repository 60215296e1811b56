import { actGrants, type Operation, type OperationName, OverQuota, operations, Quota, Refusal } from "@loopgate/spec";
import { callerId, type Principal, requireGrant } from "../../platform/access/principal";
import { newId } from "../../platform/db/ids";
import type { Metrics } from "../../platform/metrics";
import type { Caller, Feature, Handlers, OperationHandler } from "../../platform/operations/feature";
import { actsOf } from "../../platform/operations/feature";
import { checkInput } from "../../platform/operations/input";
import type { UnreadBody } from "../../platform/operations/json-body";
import { readBody } from "../../platform/operations/json-body";
import { answerBytes, WrittenJson } from "../../platform/operations/written-json";
import { RateLimit } from "../../platform/rate-limit";
import type { Site } from "../../platform/site";
import type { Task, Threads } from "../../platform/threads/task";
import { givenUp, requireRoomFor, tooCostly } from "../../platform/threads/task";
import { performOnce } from "./idempotency";
import type { IdempotencyDeps } from "./idempotent-calls";

export interface OperationCall {
  name: OperationName;
  principal: Principal;
  /** Path, query and body fields together, unchecked. */
  input: unknown;
  /** A large body that holds more fields, and is read by whichever thread does the operation. */
  unread?: UnreadBody | undefined;
  idempotencyKey?: string | undefined;
  isAbandoned(): boolean;
}

export interface Answer {
  status: number;
  /** If large, it or a field of it is WrittenJson. */
  body: unknown;
}

/** The one way into every operation: transports only find the caller and gather the input. */
export type Perform = (call: OperationCall) => Promise<Answer>;

export interface PerformDeps extends IdempotencyDeps {
  metrics: Metrics;
  threads: Threads;
  settings: Site & { rateLimit: number };
}

export const operationTask: Task<Omit<OperationCall, "isAbandoned">, { status: number; bytes: Uint8Array }> = {
  name: "operation",
};

export function createPerform<Deps extends PerformDeps>(deps: Deps, features: Feature<Deps>[]): Perform {
  const runOperation = operationRunner(deps, features);
  const rateLimit = new RateLimit(deps.settings.rateLimit, deps.clock);
  return async (call) => {
    const { isAbandoned, ...plain } = call;
    const { name, principal } = call;
    rateLimit.take(callerId(principal));
    authorise(principal, operations[name]);
    const stopTimer = deps.metrics.operations.startTimer({ operation: name });
    const answer = await deps.threads
      .hereOrElsewhere<typeof plain, Answer | { status: number; bytes: Uint8Array }>(
        operationTask,
        plain,
        { mindId: principal.mindId, isAbandoned },
        () => runOperation(call),
      )
      .finally(stopTimer);
    return "bytes" in answer ? { status: answer.status, body: new WrittenJson(answer.bytes) } : answer;
  };
}

/** Does an operation whose caller has been checked, on this thread. */
export function operationRunner<Deps extends PerformDeps>(deps: Deps, features: Feature<Deps>[]): Perform {
  const handlers: Handlers<Deps> = Object.assign(
    { act: actHandler(features) },
    ...features.map((feature) => feature.handlers),
  );
  return async ({ unread, ...call }) => {
    const { name, principal, idempotencyKey, isAbandoned } = call;
    const operation: Operation = operations[name];
    if (unread) {
      requireRoomFor(deps.threads, unread.bytes.length);
      call.input = { ...readBody(unread), ...(call.input as object) };
    }
    const input = new Quota(deps.threads.limits.cost).run(() => checkInput(operation.input, call.input));
    const handler = handlers[name] as (input: unknown, context: Caller & Deps) => Promise<unknown>;

    const run = async (creationId: string): Promise<Answer> => {
      let status: number = operation.status ?? 200;
      const foundExisting = (): void => {
        status = 200;
      };
      const body = await handler(input, { ...deps, principal, creationId, isAbandoned, foundExisting });
      return { status, body };
    };
    return idempotencyKey && operation.method === "POST" ? performOnce(deps, call, run) : run(newId());
  };
}

/** On a side thread there is nowhere else to go, so work that is over its quota is refused. */
export async function runOperationTask(
  run: Perform,
  call: OperationCall,
): Promise<{ status: number; bytes: Uint8Array }> {
  try {
    const { status, body } = await run(call);
    return { status, bytes: answerBytes(body) };
  } catch (error) {
    if (!(error instanceof OverQuota)) throw error;
    throw call.isAbandoned() ? givenUp() : tooCostly(error);
  }
}

export function authorise(principal: Principal, operation: Operation): void {
  requireGrant(principal, operation.grant);
  if (operation.personOnly && principal.kind !== "person") {
    throw new Refusal("person_required", "Only a person may do this. Ask the person whom you act for.");
  }
  // These need no grant but `read`, since a viewer does them too.
  if (operation.personOnly && operation.method !== "GET" && principal.onlyReads) {
    throw new Refusal(
      "missing_grant",
      "This key was made only to read. Use the portal, or a key that has your other grants.",
    );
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
