import Big from "big.js";
import type { Rollout } from "../loop/vocabulary";
import { type Charge, distinctCharges } from "./charges";

/** Counts in memory, for a trial, a simulation or a replay. Calls are added in the order of their times. */
export class Tally {
  /** By counter, then by rollout and value: each call's time, and the running total after it. */
  private readonly counts = new Map<string, Map<string, { at: number; total: Big }[]>>();

  add(rollout: Rollout, charges: readonly Charge[], at: number): void {
    for (const charge of distinctCharges(charges)) {
      const line = this.lineOf(rollout, charge);
      line.push({ at, total: new Big(charge.amount).plus(line.at(-1)?.total ?? 0) });
    }
  }

  used(rollout: Rollout, charge: Charge, now: number): string {
    const line = this.lineOf(rollout, charge);
    const before = line.findLast(({ at }) => at <= now - charge.perMs)?.total ?? 0;
    return line.at(-1)?.total.minus(before).toFixed() ?? "0";
  }

  private lineOf(rollout: Rollout, { counter, value }: Charge): { at: number; total: Big }[] {
    const lines = this.counts.get(counter) ?? new Map();
    const line = lines.get(`${rollout} ${value}`) ?? [];
    this.counts.set(counter, lines.set(`${rollout} ${value}`, line));
    return line;
  }
}
