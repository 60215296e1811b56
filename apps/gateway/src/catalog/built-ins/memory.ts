import type { CallResult } from "@loopgate/engine";
import { type Json, memoryLimits, stringifyJson } from "@loopgate/spec";
import type { Statement } from "../../platform/db/database";
import type { Invocation } from "../actions/invocation";
import { fail } from "../connections/failure";

const ONE_KEY = "lineage_id = $1 AND rollout = $2 AND key = $3";

const recall: Statement = { name: "memory_get", text: `SELECT value FROM memories WHERE ${ONE_KEY}` };
const forget: Statement = { name: "memory_forget", text: `DELETE FROM memories WHERE ${ONE_KEY}` };
// Writes that race may together pass a limit by a few values, which is not worth a lock.
const remember: Statement = {
  name: "memory_set",
  text: `
    INSERT INTO memories (lineage_id, rollout, key, value, bytes)
    SELECT $1::uuid, $2::text, $3::text, $4::json, $5::int
    FROM memories WHERE lineage_id = $1 AND rollout = $2 AND key <> $3
    HAVING count(*) < ${memoryLimits.keys} AND coalesce(sum(bytes), 0) + $5 <= ${memoryLimits.bytes}
    ON CONFLICT (lineage_id, rollout, key) DO UPDATE SET value = excluded.value, bytes = excluded.bytes`,
};

function placeOf({ origin, args }: Invocation): string[] {
  if (!origin) throw fail("needs_loop", "Memory belongs to a workflow, so only a loop can use it.");
  return [origin.lineageId, origin.rollout, String(args.key)];
}

export async function memoryGet(invocation: Invocation): Promise<CallResult> {
  const { rows } = await invocation.deps.pool.query<{ value: Json }>({ ...recall, values: placeOf(invocation) });
  return { kind: "succeeded", output: { value: rows[0]?.value ?? null } };
}

export async function memorySet(invocation: Invocation): Promise<CallResult> {
  const { pool } = invocation.deps;
  const { value = null } = invocation.args;
  if (value === null) {
    await pool.query({ ...forget, values: placeOf(invocation) });
    return { kind: "succeeded", output: { value } };
  }
  const text = stringifyJson(value);
  const bytes = Buffer.byteLength(text);
  if (bytes > memoryLimits.valueBytes) {
    throw fail("too_large", `A remembered value holds at most ${memoryLimits.valueBytes / 1024} KiB. Keep less.`);
  }
  const { rowCount } = await pool.query({ ...remember, values: [...placeOf(invocation), text, bytes] });
  if (rowCount === 0) {
    const room = `${memoryLimits.keys.toLocaleString("en-US")} keys or ${memoryLimits.bytes / 2 ** 20} MiB`;
    throw fail("memory_full", `This workflow's memory is at its limit of ${room}. Set old keys to null.`);
  }
  return { kind: "succeeded", output: { value } };
}
