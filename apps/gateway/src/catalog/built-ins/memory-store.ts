import type { CallResult } from "@loopgate/engine";
import { type Json, memoryLimits, stringifyJson } from "@loopgate/spec";
import type { Statement } from "../../platform/db/database";
import { msOf, type Sql, sqlOn } from "../../platform/db/sql";
import { transact } from "../../platform/db/transaction";
import type { Invocation } from "../actions/invocation";
import { fail } from "../connections/failure";

interface Memory {
  /** Null forgets the key. */
  value: Json;
  expiresAt: number | null;
}

interface Change {
  output: Json;
  next?: Memory;
  /** A repeat of the step gets the same output, and changes nothing. */
  countsOnce?: boolean;
}

interface Loaded {
  keys: number;
  bytes: number;
  held: { value: Json; bytes: number; expires_at: string | null } | null;
  receipt: Json;
}

const STORE = "lineage_id = $1::uuid AND rollout = $2";
/** Each write clears this many lapsed keys, which is more than it adds. */
const CLEARED_AT_ONCE = 100;

const read: Statement = {
  name: "memory_get",
  text: `SELECT value::text AS result FROM memories WHERE ${STORE} AND key = $3 AND (expires_at <= $4) IS NOT TRUE`,
};
const lock: Statement = {
  name: "memory_lock",
  text: `INSERT INTO memory_stores VALUES ($1::uuid, $2, 0, 0)
    ON CONFLICT (lineage_id, rollout) DO UPDATE SET keys = 0 WHERE false`,
};
const clearLapsed: Statement = {
  name: "memory_clear",
  text: `
    WITH gone AS (
      DELETE FROM memories WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM memories WHERE ${STORE} AND expires_at <= $3 ORDER BY expires_at LIMIT ${CLEARED_AT_ONCE}))
      RETURNING bytes)
    UPDATE memory_stores SET keys = keys - (SELECT count(*) FROM gone), bytes = bytes - (SELECT sum(bytes) FROM gone)
    WHERE ${STORE} AND EXISTS (SELECT FROM gone)`,
};
const load: Statement = {
  name: "memory_load",
  text: `
    SELECT json_build_object('keys', keys, 'bytes', bytes,
      'held', (SELECT row_to_json(m) FROM memories m WHERE ${STORE} AND key = $3),
      'receipt', (SELECT output FROM memory_receipts WHERE case_id = $4::uuid AND step = $5::int))::text AS result
    FROM memory_stores WHERE ${STORE}`,
};
const remember: Statement = {
  name: "memory_remember",
  text: `
    INSERT INTO memories (lineage_id, rollout, key, value, bytes, expires_at)
    VALUES ($1::uuid, $2, $3, $4::json, $5::int, nullif($6, '')::timestamptz)
    ON CONFLICT (lineage_id, rollout, key)
    DO UPDATE SET value = excluded.value, bytes = excluded.bytes, expires_at = excluded.expires_at`,
};
const forget: Statement = { name: "memory_forget", text: `DELETE FROM memories WHERE ${STORE} AND key = $3` };
const setTotals: Statement = {
  name: "memory_totals",
  text: `UPDATE memory_stores SET keys = $3::int, bytes = $4::int WHERE ${STORE}`,
};
const keepReceipt: Statement = {
  name: "memory_receipt",
  text: "INSERT INTO memory_receipts VALUES ($1::uuid, $2::int, $3::json)",
};

function placeOf({ origin, args }: Invocation): { store: string[]; key: string; step: string[] } {
  if (!origin) throw fail("needs_loop", "Memory belongs to a workflow, so only a loop can use it.");
  return { store: [origin.lineageId, origin.rollout], key: String(args.key), step: [origin.caseId, `${origin.step}`] };
}

const instantOf = (ms: number | null): string => (ms === null ? "" : new Date(ms).toISOString());

export function recall(invocation: Invocation): Promise<Json> {
  const { store, key } = placeOf(invocation);
  const { pool, clock } = invocation.deps;
  return sqlOn(pool)(read, [...store, key, instantOf(clock.now())]);
}

/** Changes one key under its store's lock. `decide` is given what the key holds, unless it is unset or has lapsed. */
export function changeMemory(invocation: Invocation, decide: (held?: Memory) => Change): Promise<CallResult> {
  const { deps } = invocation;
  const { store, key, step } = placeOf(invocation);
  const change = async (sql: Sql): Promise<CallResult> => {
    const now = deps.clock.now();
    const [, , loaded] = await Promise.all([
      sql(lock, store),
      sql(clearLapsed, [...store, instantOf(now)]),
      sql<Loaded>(load, [...store, key, ...step]),
    ]);
    const { held, receipt } = loaded;
    if (receipt !== null) return { kind: "succeeded", output: receipt };
    const expiresAt = msOf(held?.expires_at ?? null);
    const isLive = held && (expiresAt === null || expiresAt > now);
    const { output, next, countsOnce } = decide(isLive ? { value: held.value, expiresAt } : undefined);
    await Promise.all([
      next && write(sql, store, key, next, loaded),
      countsOnce && sql(keepReceipt, [...step, stringifyJson(output)]),
    ]);
    return { kind: "succeeded", output };
  };
  return inTurn(store.join(), () => transact(deps, ({ sql }) => change(sql), { pipelined: true }));
}

function write(sql: Sql, store: string[], key: string, next: Memory, before: Loaded): Promise<unknown> {
  const text = next.value === null ? "" : stringifyJson(next.value);
  const size = Buffer.byteLength(text);
  if (size > memoryLimits.valueBytes) {
    throw fail("too_large", `A remembered value holds at most ${memoryLimits.valueBytes / 1024} KiB. Keep less.`);
  }
  const keys = before.keys + (text ? 1 : 0) - (before.held ? 1 : 0);
  const bytes = before.bytes + size - (before.held?.bytes ?? 0);
  if (text && (keys > memoryLimits.keys || bytes > memoryLimits.bytes)) {
    const room = `${memoryLimits.keys.toLocaleString("en-US")} keys or ${memoryLimits.bytes / 2 ** 20} MiB`;
    throw fail(
      "memory_full",
      `This workflow's memory is at its limit of ${room}. Give keys a ttl, or set old ones to null.`,
    );
  }
  return Promise.all([
    text ? sql(remember, [...store, key, text, `${size}`, instantOf(next.expiresAt)]) : sql(forget, [...store, key]),
    sql(setTotals, [...store, `${keys}`, `${bytes}`]),
  ]);
}

const lastInLine = new Map<string, Promise<unknown>>();

/** Writers of one store wait here, and not on its lock, where each would keep a connection from everyone else. */
function inTurn<Result>(store: string, work: () => Promise<Result>): Promise<Result> {
  const result = (lastInLine.get(store) ?? Promise.resolve()).then(work);
  const done: Promise<unknown> = result
    .catch(() => undefined)
    .then(() => lastInLine.get(store) === done && lastInLine.delete(store));
  lastInLine.set(store, done);
  return result;
}
