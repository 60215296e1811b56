import type pg from "pg";
import type { Clock } from "../clock";
import { toInstant } from "../clock";
import { sqlOn } from "./sql";

/** Long enough to ride out a pause of the process, and short enough to notice its death within a minute. */
export const LEASE_MS = 20_000;

/**
 * A table whose rows are leased. Whoever takes a row sets `until` to now plus `ms`, and marks the row as theirs. Once
 * that instant has passed another may take it, and the mark refuses the writes of the first.
 */
export interface LeasedTable {
  table: string;
  until: string;
  /** The columns that name a row and its holder. */
  holder: string[];
  ms: number;
}

/** The values of a LeasedTable's `holder` columns. */
type Holder = Record<string, string | number | boolean>;

/** The one way to keep a row while slow work is done on it. */
export class Leases {
  private readonly held = new Map<LeasedTable, { holders: Set<Holder> }>();

  constructor(
    private readonly pool: pg.Pool,
    private readonly clock: Clock,
  ) {}

  /** Renews a lease that was just taken, for as long as `work` lasts. One statement renews all those of a table. */
  async holdDuring<Result>(table: LeasedTable, holder: Holder, work: () => Promise<Result>): Promise<Result> {
    const { holders } = this.held.get(table) ?? this.beginRenewing(table);
    holders.add(holder);
    try {
      return await work();
    } finally {
      holders.delete(holder);
    }
  }

  /** Makes leases last `ms` from now; 0 gives them up. Gives how many were still held. */
  renew({ table, until, holder, ms: usual }: LeasedTable, holders: Iterable<Holder>, ms = usual): Promise<number> {
    // A row that is locked is being written by its holder, and waiting for it could deadlock.
    const text = `WITH renewed AS (
      UPDATE ${table} SET ${until} = $2 WHERE (${holder}) IN (
        SELECT ${holder} FROM json_populate_recordset(NULL::${table}, $1::json) held JOIN ${table} USING (${holder})
        FOR NO KEY UPDATE OF ${table} SKIP LOCKED) RETURNING 1)
      SELECT count(*)::text AS result FROM renewed`;
    const values = [JSON.stringify([...holders]), toInstant(this.clock.now() + ms)];
    return sqlOn(this.pool)({ name: `renew-${table}`, text }, values);
  }

  private beginRenewing(table: LeasedTable): { holders: Set<Holder> } {
    const holders = new Set<Holder>();
    const renewal = setInterval(() => {
      // The next round makes up for one that fails.
      if (holders.size > 0) this.renew(table, holders).catch(() => undefined);
      else if (this.held.delete(table)) clearInterval(renewal);
    }, table.ms / 4).unref();
    this.held.set(table, { holders });
    return { holders };
  }
}
