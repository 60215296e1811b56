import type { OperationName } from "@loopgate/spec";
import type { AuditDeps } from "../../platform/audit/record";
import type { Caller, OperationHandler } from "../../platform/operations/feature";

export interface Deps extends AuditDeps {}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
