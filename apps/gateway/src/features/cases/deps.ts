import type { OperationName } from "@loopgate/spec";
import type { Background } from "../../platform/background";
import type { Database } from "../../platform/db/transaction";
import type { OperationHandler } from "../../platform/operations/feature";
import type { Signals } from "../../platform/signals/signals";
import type { Threads } from "../../platform/threads/task";
import type { Store } from "../../runtime/store/store";

export interface Deps extends Database {
  store: Store;
  threads: Threads;
  signals: Signals;
  background: Background;
}

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
