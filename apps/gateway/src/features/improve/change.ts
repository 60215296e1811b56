import type { JsonObject } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import type { Db } from "../../platform/db/database";
import { takeLock, transact } from "../../platform/db/transaction";
import type { Context } from "./deps";

type Tell = (what: string, data: JsonObject) => Promise<void>;

/** Changes to what one Mind has learned take turns, and go into the audit log. */
export function changeLearning<Result>(
  context: Context,
  work: (tx: Db, tell: Tell) => Promise<Result>,
): Promise<Result> {
  const { principal } = context;
  return transact(context, async (tx) => {
    await takeLock(tx, "learning", principal.mindId);
    return work(tx.db, (what, data) =>
      recordEvent(context, tx, principal.mindId, { type: `improvement.${what}`, actor: actorOf(principal), data }),
    );
  });
}
