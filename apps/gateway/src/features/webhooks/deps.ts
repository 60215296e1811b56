import type { OperationName } from "@loopgate/spec";
import type { Logger } from "pino";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/db/transaction";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Secrets } from "../../platform/secrets";
import type { Site } from "../../platform/site";
import type { Threads } from "../../platform/threads/task";
import type { Store } from "../../runtime/store/store";

export interface Deps extends Database {
  clock: Clock;
  store: Store;
  threads: Threads;
  secrets: Secrets;
  settings: Site & { deliveryBytes: number };
  log: Logger;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
