import Big from "big.js";
import { canonicalJson } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import { chargesOf, metersOf } from "./charges";
import { meets, unnamedParameters } from "./conditions";
import { conditionsFor, pathPattern } from "./draft-conditions";
import { type Allowance, type Limit, type Mandate, mandateLimits } from "./schema";
import type { SentCall } from "./sent-call";
import { Tally } from "./tally";
import type { PastCall } from "./trial";

const MONEY = /amount|total|price|cost|sum|cents|value|quantity|qty|credit/i;

export interface History {
  /** Oldest first. */
  past: readonly PastCall[];
  /** What a person said no to, or edited before saying yes. */
  rejected: readonly SentCall[];
  /** Those that the workflow's specs use. */
  connections: readonly string[];
}

/** A tight mandate, with limits, that covers what a workflow has held and sent. */
export function draftMandate({ past, rejected, connections }: History): Mandate {
  const clear = past.filter(({ call }) => !call.doubt);
  const allow = groupsOf(clear.map(({ call }) => call)).map((calls): Allowance => {
    const action = calls[0]?.action ?? "";
    const where = conditionsFor(
      calls,
      rejected.filter((call) => call.action === action),
    );
    return { action, where, limits: limitsFor({ action, where }, clear) };
  });
  const starters = clear.flatMap(({ starter }) => starter ?? []);
  const people = [...new Set(["owner", ...starters.flatMap(({ names }) => names.slice(0, 1))])].slice(0, 100);
  return {
    allow,
    otherwise: "ask",
    connections: [...new Set([...connections, ...clear.flatMap(({ connection }) => connection ?? [])])].sort(),
    starters: people.length > 1 ? people : "owner",
    agent_starts: starters.some(({ byAgent }) => byAgent),
  };
}

/** Calls that go to different places get different allowances. Too many places share one for each kind of request. */
function groupsOf(calls: SentCall[]): SentCall[][] {
  const groupBy = (keyOf: (call: SentCall) => unknown[]): SentCall[][] => {
    const groups = new Map<string, SentCall[]>();
    for (const call of calls) {
      const { action, args } = call;
      const statement = args[actionTraitsOf(action).statement?.arg ?? ""];
      const place = [action, args.connection, args.method, statement, args.to === undefined];
      const key = canonicalJson([...place, unnamedParameters({ action }, call).sort(), ...keyOf(call)]);
      groups.get(key)?.push(call) ?? groups.set(key, [call]);
    }
    return [...groups.values()];
  };
  const byPath = groupBy(({ action, args }) => (actionTraitsOf(action).isRequest ? [pathPattern(args.path)] : []));
  const groups = byPath.length <= mandateLimits.allowances ? byPath : groupBy(() => []);
  return groups.sort((a, b) => b.length - a.length).slice(0, mandateLimits.allowances);
}

/** The calls of the busiest day and the sums of what looks like money, rounded up. */
function limitsFor(allowance: Allowance, past: readonly PastCall[]): Limit[] {
  const sums = (allowance.where ?? []).filter(({ arg, at_most }) => at_most !== undefined && MONEY.test(arg));
  const limits = [{ calls: 0, per: "1d" }, ...sums.slice(0, 2).map(({ arg }) => ({ total: 0, of: arg, per: "1d" }))];
  const met = past.filter(({ call }) => meets(allowance, call));
  return metersOf({ ...allowance, limits }).flatMap((meter) => {
    const tally = new Tally();
    let peak = new Big(0);
    for (const { call, rollout, at } of met) {
      const [charge] = chargesOf(meter, call);
      if (typeof charge !== "object") return [];
      tally.add(rollout, [charge], at);
      const used = new Big(tally.used(rollout, charge, at));
      if (used.gt(peak)) peak = used;
    }
    const most = peak.prec(1, Big.roundUp).toNumber();
    return [meter.limit.of === undefined ? { ...meter.limit, calls: most } : { ...meter.limit, total: most }];
  });
}
