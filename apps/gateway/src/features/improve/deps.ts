import type { OperationName } from "@loopgate/spec";
import type { AuditDeps } from "../../platform/audit/record";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Threads } from "../../platform/threads/task";

export interface Deps extends AuditDeps {
  threads: Threads;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
