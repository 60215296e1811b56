import { actionTraitsOf } from "../built-ins/index";
import type { Catalog } from "../catalog";
import { allNodes, type ProgramNode, specDefaults, toProgram } from "../program";
import type { Spec } from "../spec";
import { describeTrigger } from "../triggers";
import { isAbove } from "../vocabulary";
import { countOf, listOf } from "../words";
import { describeAudience, describeSpan, describeUsd, describeUse } from "./phrases";
import { actionUseOf } from "./use";
import { actionUses, modelRolesUsed, nodesOfKind } from "./uses";

type Sentences = (string | false)[];

/**
 * What a loop can do, for its owner: one `Label: text` line a topic.
 * It is made from the spec's structure alone, so no purpose, question or description can talk it round.
 */
export function summarize(spec: Spec, catalog: Catalog): string {
  const topics: Record<string, Sentences> = {
    Runs: runs(spec),
    Reads: reads(spec, catalog),
    Changes: changes(spec, catalog),
    Asks: asks(spec, catalog),
    Spends: spends(spec, catalog),
    Limits: limits(spec),
  };
  return Object.entries(topics)
    .map(([label, sentences]) => `${label}: ${[...new Set(sentences.filter(Boolean))].join(" ")}`)
    .join("\n");
}

function runs({ trigger }: Spec): Sentences {
  return [`${describeTrigger(trigger)}${"every" in trigger ? ", starting when it is approved" : ""}.`];
}

function reads(spec: Spec, catalog: Catalog): Sentences {
  const uses = actionUses(spec).filter(({ action }) => catalog.actions.get(action)?.effect === "read_only");
  const outside = uses.filter(({ action }) => !actionTraitsOf(action).memory);
  const roles = modelRolesUsed(spec);
  return [
    outside.length > 0 ? `Looks things up with ${listOf(outside.map(describeUse))}.` : "Nothing from outside services.",
    uses.length > outside.length && "Keeps its own notes from one case to the next.",
    roles.length > 0 && `Shows case data to the ${listOf(roles)} AI ${roles.length > 1 ? "models" : "model"}.`,
  ];
}

function mutations(spec: Spec, catalog: Catalog): ProgramNode<"invoke_action">[] {
  return nodesOfKind(spec, "invoke_action").filter(({ action }) => catalog.actions.get(action)?.effect !== "read_only");
}

function needsApproval(action: string, spec: Spec, catalog: Catalog): boolean {
  return isAbove(catalog.actions.get(action)?.effect ?? "irreversible", spec.autonomy.auto_run_max);
}

function changes(spec: Spec, catalog: Catalog): Sentences {
  const nodes = mutations(spec, catalog);
  if (nodes.length === 0) return ["Nothing. It cannot change anything outside."];
  const name = (node: ProgramNode<"invoke_action">): string => {
    const isReversible = catalog.actions.get(node.action)?.effect === "reversible";
    return `${describeUse(actionUseOf(node))} (${isReversible ? "reversible" : "irreversible: cannot be undone"})`;
  };
  const names = (chosen: typeof nodes): string => listOf([...new Set(chosen.map(name))]);
  const asked = nodes.filter((node) => needsApproval(node.action, spec, catalog));
  const unasked = nodes.filter((node) => !asked.includes(node));
  const repeated = [...new Set(nodes.filter((node) => node.idempotent).map((node) => node.action))];
  return [
    unasked.length > 0 && `Once active, it calls ${names(unasked)} without asking.`,
    asked.length > 0 && `It calls ${names(asked)} only after the owner approves each call.`,
    repeated.length > 0 &&
      `The loop marks ${listOf(repeated)} as idempotent (safe to repeat), so after a failure a call may be sent twice.`,
    unasked.length > 0 &&
      (spec.autonomy.agent_starts
        ? "An agent may start a case by hand, and its changes then run without asking too."
        : "In a case that an agent starts by hand, every change waits for the owner."),
    "In shadow, every change is held and nothing is sent.",
  ];
}

function asks(spec: Spec, catalog: Catalog): Sentences {
  const questions = nodesOfKind(spec, "wait_human").map(({ audience, approvals = specDefaults.approvals, timeout }) => {
    const whom = describeAudience(audience ?? specDefaults.audience, approvals > 1 ? "and" : "or");
    const needed = approvals > 1 ? `, needing ${approvals} approvals` : "";
    return `A question goes to ${whom}${needed}${timeout ? `, with ${describeSpan(timeout)} to answer` : ""}.`;
  });
  const approves = mutations(spec, catalog).some(({ action }) => needsApproval(action, spec, catalog));
  const escalatedTo = allNodes(toProgram(spec).nodes).flatMap((node) =>
    node.node === "complete_escalate" && node.outcome === "escalate" ? (node.escalate_to ?? []) : [],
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

function spends(spec: Spec, catalog: Catalog): Sentences {
  const { max_spend_usd: perCase, max_daily_spend_usd: perDay } = spec.budget;
  const paidFor = actionUses(spec).flatMap(({ action }) => {
    const cost = catalog.actions.get(action)?.cost_usd;
    return cost ? [`${action} (${describeUsd(cost)} a call)`] : [];
  });
  if (modelRolesUsed(spec).length > 0) paidFor.push("AI models");
  if (perCase === 0) return ["Nothing. Its budget is $0."];
  const daily = perDay === undefined ? ", with no daily limit" : ` and ${describeUsd(perDay)} a day`;
  return [
    `Up to ${describeUsd(perCase)} a case${daily}.`,
    paidFor.length > 0 ? `It pays for ${listOf([...new Set(paidFor)])}.` : "None of its steps has a price now.",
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
