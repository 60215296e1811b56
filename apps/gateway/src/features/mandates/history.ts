import type { Step } from "@loopgate/engine";
import { callAsSent, connectionOfCall, type Json, OverQuota, type PastCall, type SentCall } from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import type { Statement } from "../../platform/db/database";
import { sqlOn } from "../../platform/db/sql";
import type { Deps } from "./deps";

const MUTATIONS = 1_000;
/** A loop that seldom changes anything may have millions of cases. */
const CASES_SEARCHED = 20_000;
const BYTES_READ = 32 * 1024 * 1024;

interface Row {
  case_id: string;
  loop_id: string;
  starter: string[] | null;
  by_agent: boolean;
  step: Pick<Step, "id" | "action" | "status" | "args" | "attempts" | "started_at">;
  /** The args before an approver edited them. */
  intended: Json;
}

export interface PastMutation extends PastCall {
  row: Row;
}

/** A lineage's last mutation steps that fit a condition on `step`. Their outputs stay behind. */
function lastSteps(name: string, condition: string): { name: string; text: string } {
  const text = `SELECT CASE WHEN max(bytes) > $2::bigint THEN NULL
    ELSE coalesce(json_agg(found ORDER BY case_id, position), '[]')::text END AS result FROM (
    SELECT *, sum(octet_length(step::text)) OVER (ORDER BY case_id DESC, position DESC) AS bytes FROM (
      SELECT c.id AS case_id, c.loop_id, c.progress -> 'starter' AS starter, c.progress -> 'byAgent' AS by_agent, s.*
      FROM (SELECT c.* FROM loops l, LATERAL (SELECT id, loop_id, progress FROM cases WHERE loop_id = l.id
          ORDER BY id DESC LIMIT ${CASES_SEARCHED}) c
        WHERE l.lineage_id = $1::uuid ORDER BY c.id DESC LIMIT ${CASES_SEARCHED}) c,
      LATERAL (SELECT position, to_json(step) AS step, data #> '{memo,intended}' AS intended FROM steps,
          json_to_record(data) step(id text, action text, effect text, status text, args json, attempts int, started_at text, error json)
        WHERE case_id = c.id AND step.effect <> 'read_only' AND (${condition}) ORDER BY position DESC) s
      ORDER BY c.id DESC, s.position DESC LIMIT ${MUTATIONS}) steps) found
    WHERE bytes <= ${BYTES_READ}`;
  return { name, text };
}

const HELD_OR_SENT = lastSteps("last-mutations", "step.status = 'held' OR step.attempts > 0");
const TURNED_DOWN = lastSteps(
  "last-rejected-mutations",
  "(step.error ->> 'code' = 'rejected' AND step.attempts = 0) OR data #> '{memo,intended}' IS NOT NULL",
);

/** Throws OverQuota, having loaded nothing, if they are too large for this thread. */
async function readSteps({ pool, threads }: Deps, statement: Statement, lineageId: string): Promise<Row[]> {
  const rows = await sqlOn(pool)<Row[] | null>(statement, [
    lineageId,
    String(Math.min(threads.limits.bytes, BYTES_READ)),
  ]);
  if (!rows) throw new OverQuota();
  return rows;
}

function sentCall(catalog: MindCatalog, action: string | undefined = "", args: Json): SentCall {
  return callAsSent(action, args, catalog.actions.get(action)?.args_schema);
}

/** Oldest first. */
export async function heldOrSent(deps: Deps, catalog: MindCatalog, lineageId: string): Promise<PastMutation[]> {
  const past = (await readSteps(deps, HELD_OR_SENT, lineageId)).map((row): PastMutation => {
    const { action = "", args, attempts, started_at } = row.step;
    return {
      row,
      call: sentCall(catalog, action, args),
      at: Date.parse(started_at),
      rollout: attempts > 0 ? "active" : "shadow",
      connection: connectionOfCall(catalog, action, args),
      starter: row.starter ? { names: row.starter, byAgent: row.by_agent } : undefined,
    };
  });
  return past.sort((a, b) => a.at - b.at);
}

/** The calls that a person rejected, or would not approve as they stood. */
export async function turnedDown(deps: Deps, catalog: MindCatalog, lineageId: string): Promise<SentCall[]> {
  const rows = await readSteps(deps, TURNED_DOWN, lineageId);
  return rows.map(({ step, intended }) => sentCall(catalog, step.action, intended ?? step.args));
}
