import Big from "big.js";
import { canonicalJson } from "../json";
import { itemsAt } from "./arg-path";
import { chargesOf, metersOf, mostOf } from "./charges";
import { floorOf, meets, unnamedParameters, whyUnmet } from "./conditions";
import { choicesOf, conditionsFor } from "./draft-conditions";
import { type Circumstances, judgeCall, nearestAllowance } from "./judge";
import { type Allowance, type Condition, type LimitUsage, type Mandate, mandateLimits } from "./schema";
import type { SentCall } from "./sent-call";

/**
 * The mandate, widened as little as it takes to cover a call. `usage` is `get_mandate`'s. Undefined if no widening
 * would, as when the call is in doubt, or lacks an arg that a limit counts.
 */
export function widenMandate(
  mandate: Mandate,
  call: SentCall,
  { usage = [], ...circumstances }: Circumstances & { usage?: readonly LimitUsage[] } = {},
): Mandate | undefined {
  const wider = { ...withCircumstances(mandate, circumstances), allow: withAllowanceFor(mandate.allow, call) };
  if (judgeCall(wider, call, circumstances).verdict !== "run") return undefined;
  // Usage tells only of the fullest value of an `each`. If nothing else stood in the call's way, take it for the call's.
  const onlyLimits = judgeCall(mandate, call, circumstances).verdict === "run";
  const allow = wider.allow.map((allowance, index) =>
    meets(allowance, call)
      ? withRoom(
          allowance,
          call,
          usage.filter((one) => one.allowance === index),
          onlyLimits,
        )
      : allowance,
  );
  return allow.length > mandateLimits.allowances ? undefined : { ...wider, allow };
}

function withCircumstances(mandate: Mandate, { connection, starter }: Circumstances): Mandate {
  const { connections } = mandate;
  const starters = [mandate.starters].flat();
  const [stranger] = starter && !starters.some((name) => starter.names.includes(name)) ? starter.names : [];
  return {
    ...mandate,
    ...(connections && connection && { connections: [...new Set([...connections, connection])] }),
    ...(stranger && { starters: [...starters, stranger] }),
    ...(starter?.byAgent && { agent_starts: true }),
  };
}

function withAllowanceFor(allow: Allowance[], call: SentCall): Allowance[] {
  const nearest = nearestAllowance(allow, call);
  if (!nearest) return [...allow, { action: call.action, where: conditionsFor([call]), limits: [FIRST_LIMIT] }];
  const { where = [] } = nearest;
  const unmet = where.filter((condition) => whyUnmet(condition, call));
  const unnamed = unnamedParameters(nearest, call);
  if (unmet.length + unnamed.length === 0) return allow;

  const [only] = unmet;
  const stretched = only && unmet.length === 1 && unnamed.length === 0 ? stretch(only, call) : undefined;
  if (stretched) {
    const changed = { ...nearest, where: where.map((condition) => (condition === only ? stretched : condition)) };
    return allow.map((allowance) => (allowance === nearest ? changed : allowance));
  }
  // Stretching two conditions would also allow each new value with every old one, so the call gets its own allowance.
  const own = where.flatMap((condition) => {
    if (!unmet.includes(condition)) return [condition];
    return (condition.at_most !== undefined && stretch(condition, call)) || exactly(condition.arg, call);
  });
  return [...allow, { ...nearest, where: [...own, ...unnamed.flatMap((arg) => exactly(arg, call))] }];
}

/** No new allowance is offered without a limit. */
const FIRST_LIMIT = { calls: 10, per: "1d" };

function exactly(arg: string, call: SentCall): Condition[] {
  return [choicesOf(arg, itemsAt(call, arg)) ?? []].flat();
}

/** Undefined if the condition cannot be made to pass the call and stay what it is. */
function stretch(condition: Condition, call: SentCall): Condition | undefined {
  const { equals, one_of, ...wider }: Condition = condition;
  const items = itemsAt(call, condition.arg);
  const choices = equals === undefined ? one_of : [equals];
  if (choices) Object.assign(wider, choicesOf(condition.arg, [...choices, ...items]));
  for (const number of items.filter((item) => typeof item === "number")) {
    if (number > (wider.at_most ?? number)) wider.at_most = number;
    if (number < (floorOf(wider) ?? number)) wider.at_least = number;
  }
  return whyUnmet(wider, call) ? undefined : wider;
}

function withRoom(allowance: Allowance, call: SentCall, usage: LimitUsage[], onlyLimits: boolean): Allowance {
  const raised = (isFullest: (value: string, fullest: string | null) => boolean): Allowance["limits"] =>
    metersOf(allowance).map((meter, index) => {
      const { limit } = meter;
      const { used = 0, value: fullest = null } = usage.find((one) => one.limit === index) ?? {};
      const charges = chargesOf(meter, call);
      const needs = (typeof charges === "string" ? [] : charges).map(({ value, amount }) =>
        new Big(amount).plus(limit.each === undefined || isFullest(value, fullest) ? used : 0).toNumber(),
      );
      const most = Math.max(mostOf(limit), ...needs);
      return limit.total === undefined ? { ...limit, calls: most } : { ...limit, total: most };
    });
  if (!allowance.limits) return allowance;
  const certain = raised((value, fullest) => value === fullest);
  const isEnough = !onlyLimits || canonicalJson(certain) !== canonicalJson(allowance.limits);
  return { ...allowance, limits: isEnough ? certain : raised(() => true) };
}
