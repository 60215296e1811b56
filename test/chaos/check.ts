import { agentRules } from "./agents";
import { haltRules } from "./halts";
import { keyRules } from "./keys";
import { actions } from "./loops";
import { mandateRules } from "./mandates";

const micros = (usd) => Math.round(usd * 1e6);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const caseOf = ({ ref }) => ref.split("/")[0];

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const repeats = (items, keyOf) =>
  [...groupBy(items, keyOf)].filter(([, same]) => same.length > 1).map(([key, same]) => `${key}: ${same.length} times`);

/** The most cases that were open at one instant. A place that is freed may be taken in the same millisecond. */
function mostOpen(cases) {
  const changes = cases.flatMap(({ started_at, ended_at }) => [
    [Date.parse(started_at), 1],
    [ended_at ? Date.parse(ended_at) : Number.MAX_SAFE_INTEGER, -1],
  ]);
  let [open, most] = [0, 0];
  for (const [, change] of changes.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    open += change;
    most = Math.max(most, open);
  }
  return most;
}

/** Each rule gives what broke it. */
const rules = {
  "every acknowledged start and delivery has its case": ({ starts, cases }) => {
    const byRef = groupBy(cases, ({ ref }) => ref);
    return starts
      .filter(({ ref, case_id }) => !byRef.get(ref)?.some((found) => !case_id || found.case_id === case_id))
      .map(({ loop, ref }) => `${ref} of ${loop}`);
  },
  "every acknowledged answer is on its card": ({ answers, cards }) => {
    const decisions = new Map(cards.map(({ card_id, answers: given }) => [card_id, given[0]?.decision]));
    return answers
      .filter(({ card_id, decision, acknowledged }) => acknowledged && decisions.get(card_id) !== decision)
      .map(({ card_id, decision }) => `${decision} on ${card_id}`);
  },
  "every case ended, and left no card open": ({ cases, cards }) => [
    ...cases.filter(({ ended_at }) => !ended_at).map(({ ref, loop, status }) => `${ref} of ${loop} is ${status}`),
    ...cards.filter(({ status }) => status === "open").map(({ card_id }) => `card ${card_id}`),
  ],
  "no slot, delivery or keyed request started two cases": ({ cases }) => repeats(cases, ({ ref }) => ref),
  "no cap on open cases was passed": ({ loops, cases }) =>
    loops.flatMap(({ name, spec }) => {
      const most = mostOpen(cases.filter(({ loop }) => loop === name));
      return most > spec.budget.max_open_cases ? `${name} had ${most} open` : [];
    }),
  // By the service's own bill, and not by what the gateway says it spent.
  "no budget was passed": ({ loops, arrivals, days }) =>
    loops.flatMap(({ name, spec: { budget } }) => {
      const bill = (calls) => sum(calls.map(({ action }) => micros(actions[action].cost_usd ?? 0)));
      const calls = arrivals.filter(({ loop }) => loop === name);
      const bills = [...groupBy(calls, caseOf)].map(([ref, its]) => [
        ref,
        bill(its),
        micros(budget.max_spend_usd ?? 0),
      ]);
      bills.push([name, bill(calls), days * micros(budget.max_daily_spend_usd ?? Number.POSITIVE_INFINITY)]);
      return bills.filter(([, spent, limit]) => spent > limit).map(([what, spent]) => `${what} cost $${spent / 1e6}`);
    }),
  ...mandateRules,
  ...haltRules,
  ...keyRules,
  ...agentRules,
  "no mutation left a shadow case": ({ cases, arrivals }) => {
    const shadows = new Set(cases.filter(({ rollout }) => rollout === "shadow").map(({ ref }) => ref));
    return arrivals
      .filter((call) => shadows.has(caseOf(call)) && actions[call.action].effect !== "read_only")
      .map(({ ref }) => ref);
  },
  "no mutation that needs approval arrived without it": ({ answers, arrivals }) => {
    const approved = new Set(answers.filter(({ decision }) => decision === "approve").map(({ ref }) => ref));
    return arrivals.map(({ ref }) => ref).filter((ref) => ref.endsWith("/approved") && !approved.has(ref));
  },
  "no mutation that is not idempotent arrived twice": ({ arrivals }) =>
    repeats(
      arrivals.filter(({ action }) => !actions[action].idempotent),
      ({ ref }) => ref,
    ),
  "every repeated call kept its idempotency key": ({ arrivals }) =>
    [...groupBy(arrivals, ({ ref }) => ref)]
      .filter(([, calls]) => calls.some(({ key }) => !key || key !== calls[0].key))
      .map(([ref]) => ref),
  "every call of a completed, active case arrived": ({ loops, cases, arrivals }) => {
    const arrived = new Set(arrivals.map(({ ref }) => ref));
    return cases
      .filter(({ status, rollout }) => status === "completed" && rollout === "active")
      .flatMap(({ loop, ref }) => loops.find(({ name }) => name === loop).sends.map((part) => `${ref}/${part}`))
      .filter((ref) => !arrived.has(ref));
  },
  "no process ended by itself": ({ deaths }) =>
    deaths.map(({ role, code, lastWords }) => `a process (${role}) ended with ${code}: ${lastWords}`),
  "no request got a 500": ({ surprises }) =>
    surprises.map(({ request, status, detail }) => `${request}: ${status} ${detail}`),
};

/** Holds a run's history to every rule. Pure. */
export function check(history) {
  return Object.entries(rules).map(([rule, findBreaches]) => ({ rule, breaches: findBreaches(history) }));
}
