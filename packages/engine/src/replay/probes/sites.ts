import {
  type Comparison,
  comparisonsIn,
  type Json,
  type Program,
  type ProgramNode,
  specDefaults,
} from "@loopgate/spec";
import { filterOf } from "../../case/filter";
import { ownFields, signatureOf } from "../changed-nodes";

/** A place in a program where two values are compared. */
export interface Site extends Comparison {
  /** Equal in two programs if the comparison and the expression around it are. */
  key: string;
  /** It is evaluated also if the step is then skipped. */
  isInWhen: boolean;
}

function sitesIn(field: string, written: Json, implied: Comparison[] = []): Site[] {
  const comparisons = [...comparisonsIn(written), ...implied];
  const around = comparisons.length > 0 ? `${field} ${signatureOf(written)}` : "";
  return comparisons.map((comparison, at) => ({ ...comparison, key: `${at} ${around}`, isInWhen: field === "when" }));
}

function sitesOfCondition(field: string, condition: Json | undefined): Site[] {
  return typeof condition === "string" ? sitesIn(field, condition, [{ left: condition, right: true }]) : [];
}

/** What the node itself compares, outside any expression. */
function ownSites(node: ProgramNode): Site[] {
  if (node.node === "deterministic_check") {
    const { check, subject = null, expected = true } = node;
    const comparison = { left: subject, right: expected, isPattern: check === "matches" };
    return [{ ...comparison, key: signatureOf([check, subject, expected]), isInWhen: false }];
  }
  if (node.node !== "for_each") return [];
  const limit = node.max_items ?? specDefaults.maxItems;
  return [{ left: node.items, right: limit, key: signatureOf([node.items, limit]), isInWhen: false }];
}

const known = new WeakMap<ProgramNode | Program, Site[]>();

function remembered(owner: ProgramNode | Program, find: () => Site[]): Site[] {
  const sites = known.get(owner) ?? find();
  known.set(owner, sites);
  return sites;
}

export function sitesOfNode(node: ProgramNode): Site[] {
  return remembered(node, () => {
    const { when, ...fields } = ownFields(node);
    const inFields = Object.entries(fields).flatMap(([field, value]) => sitesIn(field, value));
    return [...sitesOfCondition("when", when), ...ownSites(node), ...inFields];
  });
}

/** What is compared before the first step: in the filter, in the inputs' defaults, and with their choices. */
export function sitesAtStart(program: Program): Site[] {
  return remembered(program, () => [
    ...sitesOfCondition("filter", filterOf(program)),
    ...program.inputs.flatMap(({ name, default: fallback = null, choices }) => [
      ...sitesIn(`default of ${name}`, fallback),
      ...(choices ? sitesIn(`choices of ${name}`, choices, [{ left: `{{ inputs.${name} }}`, right: choices }]) : []),
    ]),
  ]);
}
