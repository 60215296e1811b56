const AMOUNT_CENTS = 10;

/** Loops whose spec would send everything. Each one's limit has room for about half of its cases. */
export function mandatedLoops(cases) {
  const limited = (limit) => ({
    weight: 2,
    steps: [["charge"]],
    // A customer is the last digit of a ref.
    args: { amount: AMOUNT_CENTS / 100, customer: "{{ inputs.ref.substring(size(inputs.ref) - 1) }}" },
    limit: { ...limit, per: "90d" },
  });
  return {
    "within a total": limited({ total: (Math.ceil(cases / 30) * AMOUNT_CENTS) / 100, of: "amount" }),
    "agent within a count": { ...limited({ calls: Math.ceil(cases / 70) }), weight: 1, agent: true },
    "for each customer": limited({ calls: Math.ceil(cases / 300), each: "customer" }),
  };
}

/** Each `edition` has other conditions, so its limits are counted anew from the calls that were let through. */
export async function putMandates({ send }, loops, edition) {
  for (const { loop_id, limit } of loops.filter((loop) => loop.limit)) {
    const allow = [{ action: "charge", where: [{ arg: "amount", at_most: 1 + edition }], limits: [limit] }];
    await send("PUT", `/v1/loops/${loop_id}/mandate`, { allow });
  }
}

/** By loop: how full the gateway says that its limit is. */
export async function readUsage({ send }, loops) {
  const usage = {};
  for (const { loop_id, name } of loops.filter((loop) => loop.limit)) {
    usage[name] = (await send("GET", `/v1/loops/${loop_id}/mandate`)).usage[0].used;
  }
  return usage;
}

/** How much of a loop's limit the service has seen used: by the calls that arrived and that nobody approved. */
function usedByArrivals({ name, limit }, { arrivals, answers }) {
  const approved = new Set(answers.filter(({ decision }) => decision === "approve").map(({ ref }) => ref));
  const refs = new Set(arrivals.filter(({ loop, ref }) => loop === name && !approved.has(ref)).map(({ ref }) => ref));
  if (limit.total) return (refs.size * AMOUNT_CENTS) / 100;
  if (!limit.each) return refs.size;
  const customers = [...refs].map((ref) => ref.split("/")[0].at(-1));
  return Math.max(0, ...[...new Set(customers)].map((one) => customers.filter((other) => other === one).length));
}

const breaches = (history, isBreach) =>
  history.loops
    .filter(({ limit }) => limit)
    .map((loop) => ({ ...loop, arrived: usedByArrivals(loop, history), counted: history.usage[loop.name] }))
    .filter(({ limit, arrived, counted }) => isBreach(arrived, counted, limit.total ?? limit.calls))
    .map(({ name, arrived, counted }) => `${name}: ${arrived} arrived unasked, and ${counted} is counted`);

export const mandateRules = {
  "no limit of a mandate was passed": (history) =>
    breaches(history, (arrived, counted, most) => Math.max(arrived, counted) > most),
  // It may count more: a call that was let through may never arrive.
  "a limit's count holds every call that arrived unasked": (history) =>
    breaches(history, (arrived, counted) => arrived > counted),
};
