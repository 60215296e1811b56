import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Store } from "../../runtime/store/store";

export interface Deps extends CatalogChangeDeps {
  catalogs: Catalogs;
  store: Store;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
