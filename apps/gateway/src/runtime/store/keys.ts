import type { LockedLoop } from "./locked-loop";

/** The `reason` of a queued delivery that the drain need not look at, since a case or an earlier delivery has its key. */
export const KEY_IN_USE = "key_in_use";

/** Who has a key, as one loop's queue sees it. */
export interface KeyRow {
  key: string;
  /** Its lineage's open cases with that key, each with its loop. */
  holders: Record<string, string> | null;
  /** The number of the oldest delivery with that key in this loop's queue. */
  first: number | null;
}

/** SQL for the KeyRow of this key and the loop `l`. */
export function keyRowSql(key: string): string {
  return `json_build_object('key', ${key},
    'holders', (SELECT json_object_agg(id, loop_id) FROM cases WHERE lineage_id = l.lineage_id AND delivery_key = ${key} AND ended_at IS NULL),
    'first', (SELECT seq FROM firings WHERE loop_id = l.id AND key = ${key} AND result = 'queued' ORDER BY seq LIMIT 1))`;
}

/** Lets the drain look at the oldest delivery of each key. Those in `written` are another part's to write. */
export const FREE_KEYS = `UPDATE firings SET reason = NULL
  FROM json_to_recordset($rows::json) freed(loop_id uuid, key text, written bigint[])
  WHERE firings.loop_id = freed.loop_id AND firings.seq = (SELECT seq FROM firings
    WHERE loop_id = freed.loop_id AND key = freed.key AND result = 'queued' AND seq <> ALL(freed.written) ORDER BY seq LIMIT 1)`;

/** What a transaction knows of the keys that its scopes named, and of those at the front of a queue that it drains. */
export class Keys {
  private readonly holders = new Map<string, Map<string, string>>();
  private readonly firsts = new Map<string, number>();

  constructor(private readonly loops: readonly LockedLoop[]) {}

  load(loopId: string, { key, holders, first }: KeyRow): void {
    this.holders.set(key, new Map(Object.entries(holders ?? {})));
    if (first !== null) this.noteQueued(loopId, key, first);
  }

  /** A loop shares its keys with the cases that its predecessors are finishing. Shadow and active keep apart. */
  sharesKeys(loop: LockedLoop, caseLoopId: string): boolean {
    const other = this.loops.find(({ id }) => id === caseLoopId);
    return other === loop || (other?.status === "retired" && other.rollout === loop.rollout);
  }

  /** The open case that keeps a key from this loop's deliveries. */
  holderOf(loop: LockedLoop, key: string): { caseId: string; loopId: string } | undefined {
    const [found] = [...(this.holders.get(key) ?? [])].filter(([, loopId]) => this.sharesKeys(loop, loopId));
    return found && { caseId: found[0], loopId: found[1] };
  }

  /** It may have left the queue in this transaction. Its key is then freed as well, or held by the case that has it. */
  firstQueued(loop: LockedLoop, key: string): number | undefined {
    return this.firsts.get(`${loop.id}/${key}`);
  }

  /** Whether a delivery with this number, or else a new one, must wait its turn. */
  isInUse(loop: LockedLoop, key: string | null, seq = Number.POSITIVE_INFINITY): boolean {
    return key !== null && (this.holderOf(loop, key) !== undefined || (this.firstQueued(loop, key) ?? seq) < seq);
  }

  noteQueued(loopId: string, key: string, seq: number): void {
    if (!this.firsts.has(`${loopId}/${key}`)) this.firsts.set(`${loopId}/${key}`, seq);
  }

  noteOpened(key: string, caseId: string, loopId: string): void {
    this.holders.set(key, (this.holders.get(key) ?? new Map()).set(caseId, loopId));
  }

  noteEnded(key: string, caseId: string): void {
    this.holders.get(key)?.delete(caseId);
  }
}
