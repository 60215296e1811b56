import { notFound } from "@loopgate/spec";
import { idOf } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import { type WebhookTrigger, webhookOf } from "../../runtime/firings/filter";
import type { StoredProgram } from "../../runtime/store/programs";
import type { Deps } from "./deps";

interface Listener extends StoredProgram {
  webhook: WebhookTrigger;
}

interface Endpoint {
  /** Null until someone asks for it, so nobody could have signed with it. */
  secret: string | null;
  /** The running revisions that have a webhook. With none, the newest revision, so that a sender can be told why. */
  listeners: Listener[];
}

const READ_ENDPOINT = {
  name: "read-webhook",
  text: `SELECT json_build_object('secret', webhook_secret,
    'running', ARRAY(SELECT id FROM loops WHERE lineage_id = g.id AND status IN ('approved', 'paused') ORDER BY version),
    'newest', ARRAY(SELECT id FROM loops WHERE lineage_id = g.id ORDER BY version DESC LIMIT 1))::text AS result
    FROM lineages g WHERE id = $1`,
};

export async function readEndpoint({ pool, store, secrets }: Deps, lineageId: string): Promise<Endpoint> {
  const sql = sqlOn(pool);
  const row = await sql<{ secret: string | null; running: string[]; newest: string[] } | null>(READ_ENDPOINT, [
    idOf("webhook", lineageId),
  ]);
  if (!row) throw notFound("webhook");
  for (const ids of [row.running, row.newest]) {
    const programs = await store.programs.find(sql, ids);
    const listeners = ids.flatMap((id) => {
      const stored = programs.get(id);
      const webhook = stored && webhookOf(stored.spec);
      return webhook ? { ...stored, webhook } : [];
    });
    if (listeners.length > 0) return { secret: row.secret && secrets.open(row.secret), listeners };
  }
  throw notFound("webhook");
}
