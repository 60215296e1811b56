import { actionTraitsOf } from "../loop/built-ins/index";
import { listOf } from "../loop/words";
import type { Allowance, Condition, Limit, Mandate } from "./schema";
import { describeCap, describeTests, describeWindow } from "./words";

/** The mandate as its owner reads it. */
export function describeMandate({ allow, otherwise, connections, starters, agent_starts }: Mandate): string {
  const allowed = allow.map(
    (one, index) => `${index ? "It may also" : "Without asking, it may"} ${describeAllowance(one)}.`,
  );
  const rest = otherwise === "ask" ? "waits for the owner" : "is refused";
  const people = [starters]
    .flat()
    .map((name) => (name === "owner" ? "the owner" : name.replace(/^team:/, "the team ")));
  const agents = agent_starts ? ", or by their agents" : ", and not by an agent";
  return [
    ...allowed,
    allow.length > 0 ? `Any other change ${rest}.` : `It may change nothing without asking: every change ${rest}.`,
    connections && describeConnections(connections),
    allow.length > 0 && `A case started by hand is covered if it is started by ${listOf(people, "or")}${agents}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeConnections(names: string[]): string {
  if (names.length === 0) return "It may use no connection.";
  return `It may use only the ${names.length > 1 ? "connections" : "connection"} ${listOf(names)}.`;
}

/** What follows "it may", such as "refund up to 50 in EUR or USD: at most 20 times a day". */
export function describeAllowance({ action, where = [], limits = [] }: Allowance): string {
  const isVerb = /^[a-z]+$/.test(action);
  const { verb, args } = actionTraitsOf(action).words ?? {
    verb: isVerb ? action : `call ${action}`,
    args: isVerb ? { amount: "", currency: "in " } : {},
  };
  const words = [verb];
  const inline = new Set<Condition>();
  for (const [arg, lead] of Object.entries(args)) {
    const condition = where.find((one) => one.arg === arg);
    if (arg === "method" && !condition) words.push("any request");
    if (!condition) continue;
    words.push(lead + describeTests(condition).replace(/^text that/, arg === "to" ? "anyone who" : `any ${arg} that`));
    inline.add(condition);
  }
  const others = where.filter((condition) => !inline.has(condition));
  if (others.length > 0) words.push(`where ${listOf(others.map(describeCondition))}`);
  const understood = [...inline].find(({ arg }) => arg === "amount")?.arg;
  return words.join(" ") + (limits.length > 0 ? `: at most ${describeLimits(limits, understood)}` : ", with no limit");
}

export function describeCondition(condition: Condition): string {
  return `${condition.arg} is ${describeTests(condition)}`;
}

/** Limits over the same time share their words for it. */
function describeLimits(limits: Limit[], understood: string | undefined): string {
  const caps = new Map<string, string[]>();
  for (const limit of limits) {
    const window = describeWindow(limit.per);
    caps.set(window, [...(caps.get(window) ?? []), describeCap(limit, understood)]);
  }
  return Array.from(caps, ([window, list]) => `${listOf(list)} ${window}`).join(", and ");
}
