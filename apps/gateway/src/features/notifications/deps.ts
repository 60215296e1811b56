import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { ConnectionDeps } from "../../catalog/connections/attempt";
import type { Background } from "../../platform/background";
import type { Leases } from "../../platform/db/leases";
import type { Metrics } from "../../platform/metrics";
import type { Caller, OperationHandler } from "../../platform/operations/feature";

export interface Deps extends CatalogChangeDeps, ConnectionDeps {
  catalogs: Catalogs;
  leases: Leases;
  metrics: Metrics;
  background: Background;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
