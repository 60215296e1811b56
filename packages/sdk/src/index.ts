export type { InputOf, OperationName, OutputOf, Problem, RefusalCode, SpecDraft } from "@loopgate/spec";
export { parseJson, stringifyJson } from "@loopgate/spec";
export { type CallOptions, type GatewayEvent, type ItemOf, type ListName, Loopgate } from "./client/client";
export { isRefusal, type ProblemDetails, RefusalError, UnreachableError } from "./client/errors";
export type { StreamOptions } from "./client/event-stream";
export type { ClientOptions } from "./client/transport";
export { type Action, type ActionContext, ActionError, defineAction } from "./worker/action";
export { startWorker, type Worker, type WorkerOptions } from "./worker/worker";
