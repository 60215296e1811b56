import type { OperationName } from "@loopgate/spec";
import type { Clock } from "../../platform/clock";
import type { DiskWatch } from "../../platform/db/disk-watch";
import type { Database } from "../../platform/db/transaction";
import type { OperationHandler } from "../../platform/operations/feature";
import type { JobQueue } from "../../platform/queue/queue";
import type { Store } from "../../runtime/store/store";

export interface Deps extends Database {
  clock: Clock;
  disk: DiskWatch;
  store: Store;
  queue: JobQueue;
  settings: { redisUrl: string | undefined };
}

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
