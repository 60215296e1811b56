import type { OperationName } from "@loopgate/spec";
import type { CatalogChangeDeps } from "../../catalog/actions/change-catalog";
import type { OperationHandler } from "../../platform/operations/feature";

export interface Deps extends CatalogChangeDeps {}

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
