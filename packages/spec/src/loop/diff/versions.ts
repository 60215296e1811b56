import { canonicalJson, isJsonObject, type Json } from "../../json";
import { type Condition, conditionOf, testOf } from "../analysis/conditions";
import { graphOf, isMemory, loopsAround, type Point, reachedFrom } from "../analysis/graph";
import { keyOf, type Meaning, type Names, resolve, sourcesOf, type Term, termOf } from "../analysis/terms";
import type { Catalog } from "../catalog";
import { nodeFields, traitsOf } from "../nodes";
import type { Field, Way } from "../nodes/descriptor";
import { type ProgramNode, toProgram } from "../program";
import type { Spec } from "../spec";
import { parseDuration } from "../time/duration";
import { isAbove } from "../vocabulary";
import { align, keysOfNode, movedOf } from "./align";
import type { SpecChange } from "./change";

/** A change to a step, with the part of the step that it bears on. */
export interface Edit {
  change: SpecChange;
  on: "place" | "when" | "test" | Way | "other";
  /** The step may now leave this way where it did not. */
  mayLeave?: Way;
  /** The cases that it is about, to begin a sentence: "If nobody answers". */
  situation?: string;
}

export interface Logic {
  term: Term;
  key: string;
  condition: Condition;
  sources: string[];
}

/** A point of one version, in terms that both versions share. */
export interface Step extends Point {
  /** The same in both versions, whatever its id. As a source it stands for the step's result, or a turn's item. */
  uid: string;
  partner?: Step;
  isMoved: boolean;
  /** The spec's autonomy puts a card before its call. */
  needsCard: boolean;
  when: Logic;
  test?: Logic;
  /** The sources of what it sends, shows or makes its output from. */
  reads: string[];
  /** Equal for two steps that make the same call and fail in the same way. */
  content: string;
  /** Shared with its partner. */
  edits: Edit[];
}

export interface Version {
  spec: Spec;
  steps: Step[];
  reached: Set<Step>;
  /** The source that stands for each input, by its name. */
  inputs: Map<string, string>;
  /** `case.previous_started_at` is a memory too, and only a completed case writes it. */
  readsPreviousStart: boolean;
  termOf(value: Json, step?: Step): Term;
  /** A field's meaning: equal keys are one value in two spellings. */
  fieldTerm(step: Step, field: Field, value: Json | undefined): Term;
}

/** The source for everything in memory. */
export const MEMORY = "memory";

/** The source for what a loop's items gave, as apart from how many there were. */
export function outputsOf(turn: Step): string {
  return `${turn.uid} outputs`;
}

/** Both specs as steps, with each step and input of the one paired to what it became in the other. */
export function versionsOf(before: Spec, after: Spec, catalog: Catalog): [Version, Version] {
  const [oldNodes, newNodes] = [toProgram(before).nodes, toProgram(after).nodes];
  const [olds, news] = [graphOf(oldNodes, catalog) as Step[], graphOf(newNodes, catalog) as Step[]];
  const stepsOf = new Map<ProgramNode, Step[]>();
  for (const [index, step] of [...olds, ...news].entries()) {
    Object.assign(step, { uid: `step ${index}`, isMoved: false, edits: step.start?.edits ?? [] });
    stepsOf.set(step.node, step.start ? [step.start, step] : [step]);
  }
  const pairLists = (oldList: ProgramNode[], newList: ProgramNode[]): void => {
    const origins = align(oldList, newList, keysOfNode);
    const moved = movedOf(origins);
    for (const [to, from] of origins) {
      const [old, now] = [oldList[from], newList[to]] as [ProgramNode, ProgramNode];
      for (const [index, step] of (stepsOf.get(now) ?? []).entries()) {
        const partner = stepsOf.get(old)?.[index] as Step;
        Object.assign(step, { partner, uid: partner.uid, edits: partner.edits, isMoved: moved.has(to) });
        Object.assign(partner, { partner: step, isMoved: step.isMoved });
      }
      if ("nodes" in old && "nodes" in now) pairLists(old.nodes, now.nodes);
    }
  };
  pairLists(oldNodes, newNodes);

  const inputOrigins = align(before.inputs, after.inputs, ({ name, description: _, ...rest }) => [
    name,
    canonicalJson(rest),
  ]);
  const versions: [Version, Version] = [
    versionOf(before, olds, catalog, (index) => index),
    versionOf(after, news, catalog, (index) => inputOrigins.get(index) ?? before.inputs.length + index),
  ];
  dismissUnreadWrites(versions);
  return versions;
}

function versionOf(spec: Spec, steps: Step[], catalog: Catalog, inputUid: (index: number) => number): Version {
  const inputs = new Map(spec.inputs.map(({ name }, index) => [name, `input ${inputUid(index)}`]));
  const ids = new Map(steps.flatMap((step) => (step.start ? [] : [[step.node.id, step.uid] as const])));
  const names = namesOf(steps, ids, inputs);
  const version: Version = {
    spec,
    steps,
    inputs,
    readsPreviousStart: canonicalJson([spec.inputs, spec.nodes]).includes("previous_started_at"),
    reached: reachedFrom(steps.slice(0, 1)),
    termOf: (value, step) => resolve(termOf(value), names(step)),
    fieldTerm(step, { holds, implied }, written): Term {
      const value = written === undefined ? implied : written;
      if (value === undefined) return { op: "unset", args: [], written: () => "not set" };
      if (holds === "duration") return { value: parseDuration(String(value)) ?? null };
      if (holds === "audience") return { value: String([value].flat().sort()) };
      if (holds === "route" && isJsonObject(value) && "goto" in value)
        return { value: ids.get(String(value.goto)) ?? null };
      return holds ? version.termOf(value, step) : { value: canonicalJson(value) };
    },
  };

  for (const step of steps) {
    const logic = (term: Term, field: string): Logic => ({
      term,
      key: keyOf(term),
      condition: conditionOf(term, `${step.uid} ${field}`),
      sources: sourcesOf(term),
    });
    // A turn has nothing of its own: its for_each has been through all this.
    const fields = step.start
      ? []
      : nodeFields(step.node).filter((field) => field.change !== "flow" && !field.onlyIfHeld);
    const terms = fields.map((field) => version.fieldTerm(step, field, field.value));
    const test = testOf(step.node);
    const calls = traitsOf(step.node).calls?.(step.node) ?? [];
    const failures = (["failed", "rejected"] as const)
      .map((way) => step.next.get(way))
      .map((to) => (typeof to === "object" ? to.uid : to));
    step.when = logic(version.termOf(step.start ? true : (step.node.when ?? true), step), "when");
    step.test = test && logic(resolve(test, names(step)), "test");
    step.reads = [...sourcesOf(...terms), ...(calls.some(({ action }) => isMemory(action)) ? [MEMORY] : [])];
    step.content = String([step.node.node, step.loop?.uid, failures, terms.map(keyOf)]);
    // A card on a call that a model chose guards nothing else, since the model goes on after a no.
    step.needsCard = calls.some(
      ({ action, chosenUpTo }) =>
        !chosenUpTo && isAbove(catalog.actions.get(action)?.effect ?? "irreversible", spec.autonomy.auto_run_max),
    );
  }
  return version;
}

function namesOf(steps: Step[], ids: Map<string, string>, inputs: Map<string, string>): (step?: Step) => Names {
  const outputs = new Map<string | undefined, string[]>();
  for (const turn of steps.filter(({ start }) => start)) {
    for (const { start } of [turn, ...loopsAround(turn)])
      outputs.set(start?.uid, [...(outputs.get(start?.uid) ?? []), outputsOf(turn)]);
  }
  // `steps` or `inputs` as a whole, or with a computed name, shows every one of them under its name.
  const whole = (named: Map<string, string>): Meaning => ({
    key: JSON.stringify([...named]),
    sources: [...named.values()].flatMap((uid) => [uid, ...(outputs.get(uid) ?? [])]),
  });
  const [allSteps, allInputs] = [whole(ids), whole(inputs)];
  return (step) => (path, isCounted) => {
    const [root, name, ...rest] = path;
    if ((root === "item" || root === "index") && step?.loop)
      return { key: JSON.stringify([step.loop.uid, ...path]), sources: [step.loop.uid] };
    if (root !== "steps" && root !== "inputs") return { key: JSON.stringify(path), sources: [] };
    if (name === undefined) return root === "steps" ? allSteps : allInputs;
    const uid = (root === "steps" ? ids : inputs).get(name) ?? "nothing";
    const isOfItems = (rest[0] ?? "output") === "output" && !isCounted;
    return { key: JSON.stringify([uid, ...rest]), sources: [uid, ...((isOfItems && outputs.get(uid)) || [])] };
  };
}

/** What is put in memory matters only if a step of either version may take it out and use it. */
function dismissUnreadWrites(versions: Version[]): void {
  const steps = versions.flatMap((version) => version.steps);
  const used = new Set([
    ...steps.flatMap((step) => [
      ...(step.role === "end" ? [] : step.reads),
      ...step.when.sources,
      ...(step.test?.sources ?? []),
    ]),
    ...versions.flatMap((version) =>
      sourcesOf(
        version.termOf(version.spec.quality.rubrics),
        ...version.steps.flatMap((step) => shownBy(version, step)),
      ),
    ),
  ]);
  // A model uses what its tools read, whatever becomes of its answer.
  const keysRead = steps.flatMap((step) => (used.has(step.uid) || traitsOf(step.node).modelRole ? keysOf(step) : []));
  const overlap = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);
  for (const step of steps.filter(({ role }) => role === "write")) {
    if (!keysOf(step).some((key) => keysRead.some((read) => overlap(key, read)))) step.role = "local";
  }
}

/** The keys in memory that a step names, each as far as its first template. One that is whole ends in a line break. */
function keysOf({ node }: Step): string[] {
  return (traitsOf(node).calls?.(node) ?? []).flatMap(({ action, args }) => {
    if (!isMemory(action)) return [];
    return isJsonObject(args) && typeof args.key === "string" ? `${args.key}\n`.split("{{", 1) : "";
  });
}

/** The reasons that a step can put on an escalation card. */
export function shownBy(version: Version, step: Step): Term[] {
  const escalates = traitsOf(step.node).ends?.(step.node) === "escalated";
  return nodeFields(step.node).flatMap(({ holds, change, value }) => {
    if (holds === "route" && isJsonObject(value) && value.escalate) return version.termOf(value.escalate, step);
    return escalates && change === "reason" ? version.termOf(value ?? null, step) : [];
  });
}
