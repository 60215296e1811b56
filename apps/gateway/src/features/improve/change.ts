import type { JsonObject } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { recordEvent } from "../../platform/audit/record";
import type { Db } from "../../platform/db/database";
import type { Context } from "../../platform/operations/feature";
import { topics } from "../../platform/signals/signals";

type Tell = (what: string, data: JsonObject) => Promise<void>;

/** Changes to what one Mind has learned take turns, and go into the audit log. */
export async function changeLearning<Result>(
  { db, clock, principal, signals }: Context,
  work: (tx: Db, tell: Tell) => Promise<Result>,
): Promise<Result> {
  const { mindId } = principal;
  const result = await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('learning'), hashtext(${mindId}))`;
    return work(tx, (what, data) =>
      recordEvent(tx, mindId, clock.now(), { type: `improvement.${what}`, actor: actorOf(principal), data }),
    );
  });
  signals.publish(topics.mind(mindId));
  return result;
}
