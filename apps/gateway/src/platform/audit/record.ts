import type { Actor, JsonObject } from "@loopgate/spec";
import { asJson, type Db } from "../db/database";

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
  untold?: boolean;
}

/** Call it in the transaction of the change itself, and publish `topics.mind` after the commit. */
export async function recordEvent(db: Db, mindId: string, now: number, event: AuditEvent): Promise<void> {
  const { actor, data = {}, ...rest } = event;
  await db.event.createMany({ data: { ...rest, mind_id: mindId, at: new Date(now), actor, data: asJson(data) } });
}
