import { type Refusal, storableText, type WebhookView } from "@loopgate/spec";
import { validate as isUuid } from "uuid";
import { toInstant } from "../../platform/clock";
import type { Db, Statement } from "../../platform/db/database";
import type { Deps } from "./deps";

const SHOWN_MS = 7 * 86_400_000;
const DETAIL_CHARACTERS = 500;

// A count starts anew once it is no longer shown.
const COUNT_REFUSALS: Statement = {
  name: "count-refused-deliveries",
  text: `
    INSERT INTO refused_deliveries AS r (lineage_id, code, detail, count, first_at, last_at)
    SELECT id, $2::text, $3::text, $4::bigint, $5::timestamptz, $5 FROM lineages WHERE id = $1
    ON CONFLICT (lineage_id, code) DO UPDATE SET detail = $3, last_at = $5,
      count = $4 + CASE WHEN r.last_at > $6 THEN r.count ELSE 0 END,
      first_at = CASE WHEN r.last_at > $6 THEN r.first_at ELSE $5 END`,
};

/**
 * Anyone who knows a webhook's address can be refused, as often as they like. So a lineage has one row for each cause,
 * and this process has one write under way for each row: what comes meanwhile is added by the next.
 */
export class RefusalCounter {
  private readonly unwritten = new Map<string, { count: number; detail: string }>();

  constructor(private readonly deps: Deps) {}

  async count(lineageId: string, { code, message }: Refusal): Promise<void> {
    if (!isUuid(lineageId)) return;
    const { pool, clock, log } = this.deps;
    const key = `${lineageId.toLowerCase()} ${code}`;
    const underWay = this.unwritten.get(key);
    const pending = underWay ?? { count: 0, detail: "" };
    pending.count++;
    pending.detail = storableText(message.slice(0, DETAIL_CHARACTERS));
    if (underWay) return;
    this.unwritten.set(key, pending);
    try {
      while (pending.count > 0) {
        const now = clock.now();
        const values = [lineageId, code, pending.detail, pending.count, new Date(now), new Date(now - SHOWN_MS)];
        pending.count = 0;
        await pool.query({ ...COUNT_REFUSALS, values });
      }
    } catch (error) {
      log.warn({ err: error }, "a refused delivery could not be counted");
    } finally {
      this.unwritten.delete(key);
    }
  }
}

export async function recentRefusals(db: Db, lineage_id: string, now: number): Promise<WebhookView["refused"]> {
  const where = { lineage_id, last_at: { gt: new Date(now - SHOWN_MS) } };
  const rows = await db.refusedDelivery.findMany({ where, orderBy: { last_at: "desc" } });
  return rows.map(({ code, detail, count, first_at, last_at }) => ({
    code,
    detail,
    count: Number(count),
    first_at: toInstant(first_at),
    last_at: toInstant(last_at),
  }));
}
