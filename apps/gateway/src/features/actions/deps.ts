import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { CallDeps } from "../../catalog/actions/invocation";
import type { Background } from "../../platform/background";
import type { Leases } from "../../platform/db/leases";
import type { OperationHandler } from "../../platform/operations/feature";
import type { Threads } from "../../platform/threads/task";

export interface Deps extends CatalogChangeDeps, CallDeps {
  threads: Threads;
  catalogs: Catalogs;
  leases: Leases;
  background: Background;
}

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
