import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { AuditDeps } from "../../platform/audit/record";
import type { Background } from "../../platform/background";
import type { Metrics } from "../../platform/metrics";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Site } from "../../platform/site";
import type { Threads } from "../../platform/threads/task";
import type { Store } from "../../runtime/store/store";

export interface Deps extends AuditDeps {
  threads: Threads;
  store: Store;
  catalogs: Catalogs;
  metrics: Metrics;
  background: Background;
  settings: Site;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
