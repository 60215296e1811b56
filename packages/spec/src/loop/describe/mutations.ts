import { isJsonObject, type Json, type JsonObject } from "../../json";
import type { Mandate } from "../../mandate/schema";
import { connectionOfCall } from "../../mandate/sent-call";
import { graphOf, isMemory, loopsAround, type Point } from "../analysis/graph";
import { argsOf, termOf } from "../analysis/terms";
import { actionTraitsOf } from "../built-ins/index";
import type { Catalog } from "../catalog";
import { traitsOf } from "../nodes";
import type { Call } from "../nodes/descriptor";
import { type ProgramNode, specDefaults, toProgram } from "../program";
import type { Spec } from "../spec";
import { offeredSchema } from "../values/offered-schema";
import { isAbove } from "../vocabulary";
import { countOf, listOf, shorten } from "../words";
import { type Guards, guardsIn } from "./guards";
import { describeUse } from "./phrases";
import { describeKey, describeTerm } from "./terms";
import { actionUseOf } from "./use";

/** One place where a spec can change something outside. */
export interface Mutation {
  path: string;
  action: string;
  /** The action and its connection. */
  name: string;
  /** `mandate`: as the mandate decides. */
  isAsked: Guards["isAsked"] | "mandate";
  /** The owner may get a card for it. */
  hasCard: boolean;
  /** A model chooses whether to make it, and with what. */
  isChosen: boolean;
  /** What is sent and where. */
  heading: string;
  /** Sentences: with what, how often, behind which guards, and who is asked. */
  details: string[];
}

/** The args that say where a call goes, with the word that leads each in. These are always told in full. */
const TARGETS = new Map(
  Object.entries({
    method: "",
    path: "",
    query: "query ",
    url: "to ",
    to: "to ",
    recipient: "to ",
    recipients: "to ",
    email: "to ",
    channel: "in ",
    cc: "copied to ",
    bcc: "secretly copied to ",
  }),
);
const VALUES_TOLD = 8;
const LONGEST_REPEATED = 300;

export function describeCall(call: Call, catalog: Catalog): string {
  const { action, args = {} } = call;
  const connection = actionUseOf(call).connection ?? connectionOfCall(catalog, action, args);
  return describeUse({ action, connection: action.startsWith(`${connection}.`) ? undefined : connection });
}

/** Each mutation that a case can reach, in document order. */
export function mutationsOf(spec: Spec, catalog: Catalog, mandate?: Mandate | null): Mutation[] {
  const points = graphOf(toProgram(spec).nodes, catalog);
  const guardsOf = guardsIn(points);
  const tell = guardTeller();
  return points.flatMap((point) => {
    const guards = point.role === "mutation" && guardsOf(point);
    if (!guards) return [];
    return (traitsOf(point.node).calls?.(point.node) ?? []).flatMap((call): Mutation | [] => {
      const { action } = call;
      const { effect = "irreversible", args_schema } = catalog.actions.get(action) ?? {};
      if (effect === "read_only" || isMemory(action)) return [];
      const isAllowed = mandate
        ? mandate.allow.some((allowance) => allowance.action === action)
        : !isAbove(effect, spec.autonomy.auto_run_max);
      const isChosen = call.chosenUpTo !== undefined;
      // Whoever answers a question before an agent has not seen the calls that it will choose.
      const askedBefore = isChosen ? "never" : guards.isAsked;
      const isAsked = !isAllowed || askedBefore === "always" ? "always" : mandate ? "mandate" : askedBefore;
      const name = describeCall(call, catalog);
      const details = [
        isChosen && describeChoice(call, args_schema),
        describeValues(call),
        describeCount(point, spec, call),
        ...tell(guards),
        describeCard(isAllowed, askedBefore, mandate),
        !mandate &&
          "idempotent" in point.node &&
          point.node.idempotent &&
          "The loop marks it as idempotent (safe to repeat), so after a failure it may be sent twice.",
      ];
      const heading = `${name}${describeTarget(call, args_schema)} (${effect === "reversible" ? "reversible" : "cannot be undone"})`;
      return {
        path: point.path,
        action,
        name,
        isAsked,
        isChosen,
        hasCard: mandate ? mandate.otherwise === "ask" : !isAllowed,
        heading,
        details: details.filter((detail) => typeof detail === "string"),
      };
    });
  });
}

function targetsOf(action: string): Map<string, string> {
  const own = Object.entries(actionTraitsOf(action).words?.args ?? {});
  return new Map([...TARGETS, ...own.filter(([name]) => name !== "connection" && !TARGETS.has(name))]);
}

function describeChoice({ args }: Call, schema: JsonObject = {}): string {
  const { properties, additionalProperties } = offeredSchema(schema, isJsonObject(args) ? Object.keys(args) : []);
  const free = Object.keys(properties ?? {}).map((name) => shorten(describeKey(name), 40));
  const more = free.length > VALUES_TOLD ? [`${free.length - VALUES_TOLD} more`] : [];
  const told = [
    ...free.slice(0, VALUES_TOLD),
    ...more,
    ...(additionalProperties === false ? [] : ["any arg not fixed"]),
  ];
  return `An AI model chooses whether to call it${told.length > 0 ? `, and chooses ${listOf(told)}` : ""}.`;
}

function describeTarget({ action, args, chosenUpTo }: Call, schema: Json | undefined): string {
  if (typeof args === "string") return `, with whatever ${describeTerm(termOf(args))} gives`;
  const method = isJsonObject(schema) && isJsonObject(schema.properties) ? schema.properties.method : undefined;
  const given = {
    ...(isJsonObject(method) && !chosenUpTo && { method: method.default }),
    ...(isJsonObject(args) && args),
  } as Record<string, Json | undefined>;
  const parts = [...targetsOf(action)].flatMap(([name, lead]) => {
    const value = given[name];
    if (value === undefined) return [];
    const isVerb = name === "method" && typeof value === "string" && /^[a-z]+$/i.test(value);
    return isVerb ? value.toUpperCase() : `${lead}${describeTerm(termOf(value))}`;
  });
  return parts.length > 0 ? `: ${parts.join(" ")}` : "";
}

/** Text is only named, since it is the proposer's prose. */
function describeValues({ action, args }: Call): string | undefined {
  const entries = Object.entries(isJsonObject(args) ? args : {})
    .filter(([name]) => !targetsOf(action).has(name) && name !== "connection")
    .flatMap(([name, value]): [string, Json][] => {
      const holdsValues = name === actionTraitsOf(action).statement?.values;
      if (holdsValues && Array.isArray(value)) return value.map((param, at) => [`$${at + 1}`, param]);
      return (holdsValues || name === "body") && isJsonObject(value) ? Object.entries(value) : [[name, value]];
    });
  const told = entries.slice(0, VALUES_TOLD).map(([name, value]) => {
    const term = termOf(value);
    const isText = "value" in term ? typeof term.value === "string" : argsOf(term, "text", "list", "object");
    const [key, words] = [shorten(describeKey(name), 40), isText ? "" : shorten(describeTerm(term), 100)];
    return words === "" || words === key ? key : `${key} (${words})`;
  });
  const more = entries.length > VALUES_TOLD ? [`${entries.length - VALUES_TOLD} more`] : [];
  return told.length > 0 ? `Sends ${listOf([...told, ...more])}.` : undefined;
}

function describeCount(point: Point, { budget }: Spec, { chosenUpTo = 1 }: Call): string {
  const loops = loopsAround(point).reverse();
  const lists = loops.map(({ node }) => {
    const { items, max_items: most = specDefaults.maxItems } = node as ProgramNode<"for_each">;
    return { most: Array.isArray(items) ? Math.min(items.length, most) : most, of: describeTerm(termOf(items)) };
  });
  const each = lists.map(({ most, of }) => `each of up to ${countOf(most, "item")} of ${of}`).join(" and within it ");
  const steps = `its limit of ${countOf(budget.max_nodes_per_case, "step")}`;
  if ([point, ...loops].some(({ repeats }) => repeats))
    return `Again and again in one case${each && `, for ${each}`}, up to ${steps}.`;
  const times = lists.reduce((product, { most }) => product * most, chosenUpTo);
  if (lists.length === 0) return times === 1 ? "At most once a case." : `Up to ${countOf(times, "time")} a case.`;
  return `Up to ${countOf(times, "time")} a case: ${chosenUpTo === 1 ? "once" : `${chosenUpTo} times`} for ${each}${times >= budget.max_nodes_per_case ? `, within ${steps}` : ""}.`;
}

function describeCard(isAllowed: boolean, isAsked: Guards["isAsked"], mandate?: Mandate | null): string | undefined {
  if (!isAllowed) return mandate?.otherwise === "refuse" ? "The mandate refuses it." : "The owner approves each call.";
  if (mandate)
    return `Beyond what the mandate allows, ${mandate.otherwise === "ask" ? "the owner approves each call" : "it is refused"}.`;
  return { always: undefined, sometimes: "Otherwise nobody is asked.", never: "Nobody is asked." }[isAsked];
}

/** Words each mutation's guards in turn, and refers back rather than repeat much, so that a long spec's stay short. */
function guardTeller(): (guards: Guards) => string[] {
  let previous: Guards = { conditions: [], others: [], isAsked: "never" };
  const numbers = new Map<string, number>();
  const once = (text: string): string => {
    if (text.length <= LONGEST_REPEATED) return text;
    if (numbers.has(text)) return `[${numbers.get(text)}] as above`;
    return `[${numbers.set(text, numbers.size + 1).size}] ${text}`;
  };
  return (guards) => {
    const [before, now] = [previous, guards].map(({ conditions, others }) => new Set([...conditions, ...others])) as [
      Set<string>,
      Set<string>,
    ];
    const isBehindLast = before.size > 2 && [...before].every((text) => now.has(text));
    const own = (texts: string[]): string[] => texts.filter((text) => !isBehindLast || !before.has(text)).map(once);
    previous = guards;
    const conditions = own(guards.conditions);
    return [
      ...(isBehindLast ? ["Behind the same guards as the call above."] : []),
      ...(conditions.length > 0 ? [`Only if ${listOf(conditions)}.`] : []),
      ...own(guards.others),
    ];
  };
}
