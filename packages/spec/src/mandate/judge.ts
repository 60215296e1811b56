import { quote, shorten } from "../loop/words";
import { wouldPass } from "./amounts";
import { type Charge, chargesOf, metersOf, mostOf } from "./charges";
import { meets, unnamedParameters, whyUnmet } from "./conditions";
import type { Allowance, Mandate, MandateVerdict } from "./schema";
import type { SentCall } from "./sent-call";
import { describeLimit, describeNumber } from "./words";

/** Who started a case by hand. */
export interface Starter {
  /** The entries of an audience that named that person then: `owner`, their email address and their teams. */
  names: readonly string[];
  byAgent: boolean;
}

/** What is known of a call beyond its args. */
export interface Circumstances {
  connection?: string | undefined;
  /** Absent if a schedule or a delivery started the case. */
  starter?: Starter | undefined;
  /** The action is no longer as it was when the mandate was put. */
  actionChanged?: boolean;
}

/** A verdict of `run` stands only if every limit has room for its charge. */
export interface Judgement extends MandateVerdict {
  charges: Charge[];
}

/** Why a connection may not be used, whoever approves the call. */
export function whyOutsideConnections({ connections }: Mandate, name: string | undefined): string | undefined {
  if (name === undefined || !connections || connections.includes(name)) return undefined;
  const allowed = connections.length > 0 ? `only ${shorten(connections.join(", "), 200)}` : "none";
  return `it uses the connection ${shorten(name)}, and the mandate allows ${allowed}`;
}

/** Judges a mutation by all but the room in its limits, which is for `judgeRoom`. */
export function judgeCall(mandate: Mandate, call: SentCall, circumstances: Circumstances = {}): Judgement {
  const uncovered = (reason: string): Judgement => ({ verdict: mandate.otherwise, reason, charges: [] });
  const outside = whyOutsideConnections(mandate, circumstances.connection);
  if (outside) return { verdict: "refuse", reason: outside, charges: [] };

  const allowances = mandate.allow.filter(({ action }) => action === call.action);
  if (allowances.length === 0) return uncovered(`the mandate has no allowance for ${call.action}`);
  if (circumstances.actionChanged) return uncovered(`${call.action} has changed since the mandate was set`);
  const doubt = whyNoStarter(mandate, circumstances.starter) ?? call.doubt;
  if (doubt) return uncovered(doubt);

  const met = allowances.filter((allowance) => meets(allowance, call));
  if (!met.some((allowance) => unnamedParameters(allowance, call).length === 0)) {
    return uncovered(objectionsTo(nearestAllowance(allowances, call) as Allowance, call)[0] ?? "");
  }
  const charges: Charge[] = [];
  for (const allowance of met) {
    for (const meter of metersOf(allowance)) {
      const charged = chargesOf(meter, call);
      if (typeof charged === "string") return uncovered(`${charged}, so a limit cannot count it`);
      charges.push(...charged);
    }
  }
  return { verdict: "run", reason: "the mandate allows it", charges };
}

/** `usedOf` gives what a limit holds now. For a call that it has counted already, that includes the call. */
export function judgeRoom(
  { otherwise }: Mandate,
  judgement: Judgement,
  usedOf: (charge: Charge) => string,
  isCounted = false,
): Judgement {
  const full = judgement.charges.find((charge) =>
    wouldPass(mostOf(charge.limit), usedOf(charge), isCounted ? "0" : charge.amount),
  );
  return full ? { verdict: otherwise, reason: describeFull(full), charges: [] } : judgement;
}

function describeFull({ limit, value, amount }: Charge): string {
  const which = limit.each === undefined ? "" : ` for ${limit.each} ${quote(value)}`;
  const what = limit.of === undefined ? "another call" : `another ${describeNumber(amount)}`;
  return `${what}${which} would pass the mandate's limit of ${describeLimit(limit)}`;
}

function whyNoStarter({ starters, agent_starts }: Mandate, starter: Starter | undefined): string | undefined {
  if (!starter) return undefined;
  const named = Array.isArray(starters) ? starters : [starters];
  if (!named.some((name) => starter.names.includes(name.startsWith("team:") ? name : name.toLowerCase()))) {
    return "the case was started by hand by someone who is not among the mandate's starters";
  }
  return starter.byAgent && !agent_starts
    ? "an agent started the case, and the mandate does not cover that"
    : undefined;
}

function objectionsTo(allowance: Allowance, call: SentCall): string[] {
  return [
    ...(allowance.where ?? []).flatMap((condition) => whyUnmet(condition, call) ?? []),
    ...unnamedParameters(allowance, call).map((path) => `it has ${shorten(path)}, which the mandate does not name`),
  ];
}

/** Of the allowances for a call's action, the first that it misses in the fewest ways. */
export function nearestAllowance(allowances: readonly Allowance[], call: SentCall): Allowance | undefined {
  const ranked = allowances
    .filter(({ action }) => action === call.action)
    .map((allowance) => ({ allowance, misses: objectionsTo(allowance, call).length }));
  return ranked.sort((a, b) => a.misses - b.misses)[0]?.allowance;
}
