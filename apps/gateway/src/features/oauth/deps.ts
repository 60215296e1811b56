import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { ProviderDeps } from "../../catalog/oauth/provider";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Secrets } from "../../platform/secrets";
import type { Site } from "../../platform/site";

export interface Deps extends CatalogChangeDeps, ProviderDeps {
  catalogs: Catalogs;
  secrets: Secrets;
  settings: Site;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
