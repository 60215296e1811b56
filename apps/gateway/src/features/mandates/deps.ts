import type { OperationName } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/db/transaction";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Threads } from "../../platform/threads/task";
import type { Store } from "../../runtime/store/store";

export interface Deps extends Database {
  threads: Threads;
  clock: Clock;
  store: Store;
  catalogs: Catalogs;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
