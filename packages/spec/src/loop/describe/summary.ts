import { isJsonObject } from "../../json";
import { describeMandate } from "../../mandate/describe";
import type { Mandate } from "../../mandate/schema";
import { isMemory } from "../analysis/graph";
import { pathsIn, termOf } from "../analysis/terms";
import { actionTraitsOf } from "../built-ins/index";
import type { Catalog } from "../catalog";
import { traitsOf } from "../nodes";
import type { Call } from "../nodes/descriptor";
import { allNodes, specDefaults, toProgram } from "../program";
import type { Spec } from "../spec";
import { describeTrigger } from "../triggers";
import { countOf, listOf } from "../words";
import { describeCall, type Mutation, mutationsOf } from "./mutations";
import { describeAudience, describeSpan, describeUsd } from "./phrases";
import { describeCondition, describeTerm } from "./terms";
import { actionUses, modelRolesUsed, nodesOfKind } from "./uses";

type Sentences = (string | false)[];

/**
 * What a loop can do, for its owner: one `Label: text` line a topic. Under `Changes`, each mutation has a line that
 * begins with "- " and indented lines of detail.
 * It is made from the spec's structure alone, so no purpose, question or description can talk it round.
 */
export function summarize(spec: Spec, catalog: Catalog, mandate?: Mandate | null): string {
  const mutations = mutationsOf(spec, catalog, mandate);
  const topics: Record<string, Sentences> = {
    Runs: runs(spec),
    Starts: starts(spec, mutations, mandate),
    Inputs: inputs(spec),
    Reads: reads(spec, catalog),
    Changes: changes(mutations),
    Mandate: [
      mandate
        ? describeMandate(mandate)
        : mutations.length > 0 && "None. Only this spec limits its changes, and a revision can loosen it.",
    ],
    Asks: asks(spec, mutations),
    Spends: spends(spec, catalog, mutations),
    Limits: limits(spec),
  };
  const listed = mutations.flatMap(({ heading, details }) => [
    `- ${heading}`,
    ...details.map((detail) => `  ${detail}`),
  ]);
  return Object.entries(topics)
    .flatMap(([label, sentences]) => {
      const text = [...new Set(sentences.filter(Boolean))].join(" ");
      return text ? [`${label}: ${text}`, ...(label === "Changes" ? listed : [])] : [];
    })
    .join("\n");
}

function runs({ trigger }: Spec): Sentences {
  const filter = "webhook" in trigger && trigger.webhook.filter;
  return [
    `${describeTrigger(trigger)}${"every" in trigger ? ", starting when it is approved" : ""}.`,
    typeof filter === "string" && `The filter: ${describeCondition(termOf(filter))}.`,
  ];
}

function starts({ autonomy }: Spec, mutations: Mutation[], mandate?: Mandate | null): Sentences {
  return [
    "Anyone who may operate loops can start a case by hand, and so can their agents.",
    mandate
      ? "The mandate says whose cases it covers."
      : autonomy.agent_starts
        ? "A case that an agent starts is treated like any other."
        : mutations.length > 0 && "If an agent does, every change waits for the owner.",
  ];
}

/** A guard or a recipient can stand in an input's default. Text is left out where it could be the proposer's prose. */
function inputs({ inputs }: Spec): Sentences {
  const told = inputs.flatMap(({ name, default: fallback = null }) => {
    const term = termOf(fallback);
    const isProse =
      ("value" in term || pathsIn(term).length === 0) && /\s/.test(describeTerm(term).replaceAll(", ", ""));
    return fallback === null || isProse ? [] : `${name} is ${describeTerm(term)}`;
  });
  return [told.length > 0 && `Unless given by hand, ${listOf(told)}.`];
}

function reads(spec: Spec, catalog: Catalog): Sentences {
  const calls = allNodes(toProgram(spec).nodes).flatMap((node) => traitsOf(node).calls?.(node) ?? []);
  const outside = calls.filter(
    ({ action }) => !isMemory(action) && catalog.actions.get(action)?.effect === "read_only",
  );
  const names = [...new Set(outside.map((call) => describeCall(call, catalog) + statementOf(call)))];
  const chosenReads = calls.filter((call) => call.chosenUpTo && (isMemory(call.action) || outside.includes(call)));
  const chosen = [...new Set(chosenReads.map((call) => describeCall(call, catalog)))];
  const roles = modelRolesUsed(spec);
  return [
    names.length > 0 ? `Looks things up with ${listOf(names)}.` : "Nothing from outside services.",
    chosen.length > 0 && `An AI model chooses when to call ${listOf(chosen)}, and gives any arg that is not fixed.`,
    calls.some(({ action }) => isMemory(action)) && "Keeps its own notes from one case to the next.",
    roles.length > 0 && `Shows case data to the ${listOf(roles)} AI ${roles.length > 1 ? "models" : "model"}.`,
  ];
}

function statementOf({ action, args }: Call): string {
  const arg = actionTraitsOf(action).statement?.arg;
  const text = arg && isJsonObject(args) ? args[arg] : undefined;
  return typeof text === "string" ? ` (${describeTerm({ value: text.trim() })})` : "";
}

const askedWords: Record<Mutation["isAsked"], string> = {
  never: "without asking",
  sometimes: "after asking in some cases only",
  mandate: "as far as its mandate allows",
  always: "only once a person has approved",
};

function changes(mutations: Mutation[]): Sentences {
  if (mutations.length === 0) return ["Nothing. It cannot change anything outside."];
  const groups = Object.entries(askedWords).flatMap(([isAsked, words]) => {
    const names = new Set(mutations.filter((each) => each.isAsked === isAsked).map(({ name }) => name));
    return names.size > 0 ? `${listOf([...names])} ${words}` : [];
  });
  return [`Once active, it calls ${groups.join("; ")}.`, "In shadow, every change is held and nothing is sent."];
}

function asks(spec: Spec, mutations: Mutation[]): Sentences {
  const questions = nodesOfKind(spec, "wait_human").map(({ audience, approvals = specDefaults.approvals, timeout }) => {
    const whom = describeAudience(audience ?? specDefaults.audience, approvals > 1 ? "and" : "or");
    const needed = approvals > 1 ? `, needing ${approvals} approvals` : "";
    return `A question goes to ${whom}${needed}${timeout ? `, with ${describeSpan(timeout)} to answer` : ""}.`;
  });
  const approves = mutations.some(({ hasCard }) => hasCard);
  const escalatedTo = allNodes(toProgram(spec).nodes).flatMap((node) =>
    traitsOf(node).ends?.(node) === "escalated" ? (traitsOf(node).audience?.(node) ?? []) : [],
  );
  const { to, channel } = spec.escalation;
  const told = channel === "queue" ? "" : `, and ${channel} is told as well`;
  return [
    ...questions,
    approves && "The owner is asked before the changes that need approval.",
    questions.length === 0 && !approves && "Nobody, unless a case escalates.",
    `Escalations go to ${describeAudience([to, escalatedTo].flat())}${told}.`,
  ];
}

function spends(spec: Spec, catalog: Catalog, mutations: Mutation[]): Sentences {
  const { max_spend_usd: perCase, max_daily_spend_usd: perDay } = spec.budget;
  const paidFor = actionUses(spec).flatMap(({ action }) => {
    const cost = catalog.actions.get(action)?.cost_usd;
    return cost ? [`${action} (${describeUsd(cost)} a call)`] : [];
  });
  if (modelRolesUsed(spec).length > 0) paidFor.push("AI models");
  const apart = mutations.length > 0 && "This does not count or limit money that its changes move.";
  if (perCase === 0) return ["No model or action fees: its budget for them is $0.", apart];
  const daily = perDay === undefined ? ", with no daily limit" : `, and ${describeUsd(perDay)} a day`;
  return [
    `Up to ${describeUsd(perCase)} a case in model and action fees${daily}.`,
    paidFor.length > 0 ? `It pays for ${listOf([...new Set(paidFor)])}.` : "None of its steps has a price now.",
    apart,
  ];
}

function limits({ budget, escalation, quality }: Spec): Sentences {
  const checked = `${Math.round(quality.sample_rate * 1000) / 10}% of completed cases are scored`;
  return [
    `At most ${countOf(budget.max_open_cases, "case")} open at a time,`,
    `each with up to ${countOf(budget.max_nodes_per_case, "step")} and ${describeSpan(budget.max_wall_clock)}.`,
    `A case that reaches a limit ${escalation.on_budget_exhausted === "fail" ? "fails" : "escalates"}.`,
    quality.rubrics.length > 0 &&
      `${checked} on ${countOf(quality.rubrics.length, "quality check")}, and the loop pauses if under ` +
        `${Math.round(quality.min_pass_rate * 1000) / 10}% pass.`,
  ];
}
