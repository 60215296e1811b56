import type { Command, MandateInForce } from "@loopgate/engine";
import {
  addAmounts,
  type Charge,
  type Json,
  type JsonObject,
  type Mandate,
  mostOf,
  type Rollout,
} from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { toInstant } from "../../platform/clock";
import { type LoadedWindow, WITHIN_LIMIT } from "./mandate-sql";
import { type CounterIds, parseMandate, type StoredMandate, storedValue, type Window } from "./stored-mandate";

export interface MandateRow {
  id: string;
  /** A StoredMandate, as JSON text. */
  mandate: string | null;
  windows: LoadedWindow[] | null;
  /** The scope named windows, because assuming failed. */
  rechecks: boolean;
}

/** One value of one counter, as this transaction knows it. */
interface Line {
  counter: string;
  value: string;
  /** By `per_ms`: what the windows that were loaded hold, with what this transaction has added. */
  loaded: Map<number, string>;
  assumed: { per_ms: number; most: number }[];
  added: string;
}

export class MandateWrites {
  readonly calls: { lineage_id: string; at: string; rollout: Rollout; action: string; args: JsonObject }[] = [];
  readonly counts = new Map<Line, Pick<Line, "counter" | "value" | "assumed"> & { at: string; amount: string }>();
}

/**
 * A lineage's mandate under its lock. Which value of an `each` a call has is known only after the load, so such a
 * window is assumed to be empty, and the save checks that it has room. If not, the changes run once more with those
 * windows loaded, and assume nothing.
 */
export class LockedMandate implements MandateInForce {
  readonly stored: StoredMandate;
  readonly terms: Mandate;
  private readonly counters: Map<string, CounterIds>;
  /** By counter, then by value. */
  private readonly lines = new Map<string, Map<string, Line>>();

  constructor(
    private readonly row: MandateRow,
    private readonly catalog: MindCatalog,
    private readonly write: () => MandateWrites,
  ) {
    ({ stored: this.stored, counters: this.counters } = parseMandate(row.mandate as string));
    this.terms = this.stored.terms;
    for (const [counter, value, perMs, used] of row.windows ?? []) this.line(counter, value).loaded.set(perMs, used);
  }

  isAsPut(actionId: string, args: Json): boolean {
    const { key, fingerprint } = this.catalog.target(actionId, args);
    return this.stored.targets[key] === fingerprint;
  }

  used(rollout: Rollout, charge: Charge): string {
    const { loaded, assumed, added } = this.lineOf(rollout, charge);
    const known = loaded.get(charge.perMs);
    if (known !== undefined) return known;
    const window = { per_ms: charge.perMs, most: mostOf(charge.limit) };
    const isNoted = assumed.some(({ per_ms, most }) => per_ms === window.per_ms && most === window.most);
    if (!isNoted && !this.row.rechecks) assumed.push(window);
    return added;
  }

  knows(charge: Charge): boolean {
    return !this.row.rechecks || this.lineOf("active", charge).loaded.has(charge.perMs);
  }

  count({ rollout, call, charges, at: ms }: Extract<Command, { type: "count_call" }>): void {
    const { calls, counts } = this.write();
    const at = toInstant(ms);
    calls.push({ lineage_id: this.row.id, at, rollout, action: call.action, args: call.args });
    for (const charge of charges) {
      const line = this.lineOf(rollout, charge);
      const { counter, value, assumed } = line;
      const unsaved = counts.get(line)?.amount ?? "0";
      const amount = addAmounts(unsaved, charge.amount);
      counts.set(line, { counter, value, assumed, at, amount });
      line.added = line.added === unsaved ? amount : addAmounts(line.added, charge.amount);
      for (const [perMs, used] of line.loaded) line.loaded.set(perMs, addAmounts(used, charge.amount));
    }
  }

  get assumedWindows(): Window[] {
    const lines = [...this.lines.values()].flatMap((byValue) => [...byValue.values()]);
    return lines.flatMap(({ counter, value, assumed }) => assumed.map(({ per_ms }) => ({ counter, value, per_ms })));
  }

  private lineOf(rollout: Rollout, charge: Charge): Line {
    return this.line((this.counters.get(charge.counter) as CounterIds)[rollout], storedValue(charge));
  }

  private line(counter: string, value: string): Line {
    if (!this.lines.has(counter)) this.lines.set(counter, new Map());
    const byValue = this.lines.get(counter) as Map<string, Line>;
    if (!byValue.has(value)) byValue.set(value, { counter, value, loaded: new Map(), assumed: [], added: "0" });
    return byValue.get(value) as Line;
  }
}

/** Whether a save failed because a window had less room than was assumed. */
export function isWrongAssumption(error: unknown): boolean {
  return error instanceof Error && error.message.includes(WITHIN_LIMIT);
}
