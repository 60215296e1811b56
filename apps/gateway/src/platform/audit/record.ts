import type { Actor, JsonObject } from "@loopgate/spec";
import type { Clock } from "../clock";
import { asJson } from "../db/database";
import type { Database, Transaction } from "../db/transaction";
import type { Signals } from "../signals/signals";
import { topics } from "../signals/signals";

/** An entry of the audit log. Its type reads `loop.approved`: what it is about, then what happened. */
export interface AuditEvent {
  type: string;
  /** Left out when the gateway acted by itself. */
  actor?: Actor | undefined;
  loop_id?: string;
  case_id?: string;
  card_id?: string;
  goal_id?: string;
  /** Never a secret. */
  data?: JsonObject;
  /** People may have to be told of it. */
  notify?: boolean;
}

export interface AuditDeps extends Database {
  clock: Clock;
  signals: Signals;
}

/** Call it in the transaction of the change itself. */
export async function recordEvent(
  { clock, signals }: AuditDeps,
  tx: Transaction,
  mindId: string,
  { actor, data = {}, ...rest }: AuditEvent,
): Promise<void> {
  await tx.db.event.createMany({
    data: { ...rest, mind_id: mindId, at: new Date(clock.now()), actor, data: asJson(data) },
  });
  tx.afterCommit(() => signals.publish(topics.mind(mindId)));
}
