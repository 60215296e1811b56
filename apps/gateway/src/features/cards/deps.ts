import type { OperationName, ParsedInputOf } from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { Background } from "../../platform/background";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/db/transaction";
import type { Caller, OperationHandler } from "../../platform/operations/feature";
import type { Signals } from "../../platform/signals/signals";
import type { Site } from "../../platform/site";
import type { Threads } from "../../platform/threads/task";
import type { Store } from "../../runtime/store/store";

export interface Deps extends Database {
  store: Store;
  threads: Threads;
  catalogs: Catalogs;
  clock: Clock;
  signals: Signals;
  background: Background;
  settings: Site;
  /** A goal's card is answered by moving the goal. */
  answerGate(cardId: string, input: ParsedInputOf<"answer_card">, caller: Caller): Promise<void>;
}

export type Context = Caller & Deps;

export type Handler<Name extends OperationName> = OperationHandler<Name, Deps>;
