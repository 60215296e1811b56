import type { OperationName } from "@loopgate/spec";
import type { Outbound } from "../../catalog/connections/outbound";
import type { HaltSource } from "../../catalog/connections/permit";
import type { AuditDeps } from "../../platform/audit/record";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Site } from "../../platform/site";

export interface Deps extends AuditDeps {
  settings: Site;
  outbound: Outbound;
  catalogs: HaltSource;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
