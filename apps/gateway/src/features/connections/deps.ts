import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { ConnectionDeps } from "../../catalog/connections/attempt";
import type { OperationHandler } from "../../platform/operations/feature";
import type { Secrets } from "../../platform/secrets";
import type { Threads } from "../../platform/threads/task";

export interface Deps extends CatalogChangeDeps, ConnectionDeps {
  threads: Threads;
  catalogs: Catalogs;
  secrets: Secrets;
}

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
