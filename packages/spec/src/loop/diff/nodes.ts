import { isJsonObject, type Json } from "../../json";
import { formatPath } from "../../problems";
import { keyOf } from "../analysis/terms";
import { describeAudience, describeRoute, describeSpan, describeValue } from "../describe/phrases";
import { type Audience, nodeFields, type Route, traitsOf } from "../nodes";
import type { Field } from "../nodes/descriptor";
import type { ProgramNode } from "../program";
import { shorten } from "../words";
import { addsPeople, changeOf, differs, type SpecChange, widen } from "./change";
import { type FieldChange, judgeField, judgeNewReasons } from "./fields";
import type { Taint } from "./taint";
import type { Edit, Step, Version } from "./versions";
import { calledBy, callsFrom, nameOf, situationBetween, situationOf } from "./words";

/** Lists what changed in the nodes, marks what widens on its face, and notes each edit on its step for the walk. */
export function diffNodes(old: Version, now: Version, taint: Taint): SpecChange[] {
  const nodesOf = ({ steps }: Version): Step[] => steps.filter(({ start }) => !start);
  const edit = (step: Step, change: SpecChange, more: Partial<Edit> = {}): SpecChange => {
    step.edits.push({ change, on: "place", ...more });
    return change;
  };
  const everyoneAsked = [old.spec.escalation.to, ...old.steps.map(peopleOf)].flat();
  const judgeReasons = judgeNewReasons(old, now);

  const removed = nodesOf(old)
    .filter(({ partner }) => !partner)
    .map((step) => {
      const change = changeOf(step.path, written(step.node), undefined, `Removes the step ${nameOf(step)}.`);
      return edit(step, change, { situation: step.test && situationOf(step, "failed") });
    });

  const others = nodesOf(now).flatMap((step) => {
    const { partner, path, node } = step;
    if (!partner) {
      const change = edit(step, changeOf(path, undefined, written(node), `Adds the step ${nameOf(step)}.`));
      judgeAdded(step, change, everyoneAsked);
      if (now.spec.escalation.channel !== "queue") judgeReasons(step, change);
      return change;
    }
    const changes: SpecChange[] = [];
    if (step.isMoved) {
      const text = `${nameOf(step)} moves from place ${placeOf(partner)} to ${placeOf(step)}.`;
      changes.push(edit(step, { path, kind: "changed", text, widens: null }));
    }
    const [oldId, id] = [partner.node, node].map((each) => (each.hasOwnId ? each.id : undefined));
    if (oldId !== id)
      changes.push(
        changeOf(`${path}.id`, oldId, id, `${nameOf(step)} is now named ${node.id} (was ${partner.node.id}).`),
      );
    for (const changed of changedFields(old, now, step, partner)) {
      const { name, field, change } = changed;
      const [before, after] = name === "when" ? [partner.when, step.when] : [partner.test, step.test];
      const on = field.way ?? (name === "when" ? name : field.change === "flow" ? "test" : "other");
      const mayLeave = now.reached.has(step) ? judgeField(changed, step, old, now, taint) : undefined;
      const way = field.way ?? mayLeave;
      const situation = way ? situationOf(step, way) : before && after && situationBetween(before, after);
      if (field.holds === "route" || field.change === "reason") judgeReasons(step, change, changed);
      changes.push(edit(step, change, { on, mayLeave, situation }));
    }
    return changes;
  });
  return [...removed, ...others];
}

function judgeAdded(step: Step, change: SpecChange, everyoneAsked: string[]): void {
  if (step.role === "mutation")
    widen(change, "effects", `It can make a new change with ${calledBy(step)}.`, step.actions);
  if (step.role === "read") widen(change, "effects", `It sends something new to ${calledBy(step)}.`, step.actions);
  if (step.role === "write")
    widen(change, "effects", "It changes what it remembers, which later cases go by.", callsFrom(step));
  if (addsPeople(everyoneAsked, peopleOf(step)))
    widen(change, "audience", "Other people see the case and can act on it.", []);
}

/** `args` is opened up, so that one changed argument is one change. */
function changedFields(old: Version, now: Version, step: Step, partner: Step): FieldChange[] {
  const oldFields = nodeFields(partner.node);
  return nodeFields(step.node).flatMap(({ name, value, ...field }, index) => {
    const compare = (keys: string[], before: Json | undefined, after: Json | undefined): FieldChange[] => {
      const rule = keys.length > 0 ? { ...field, implied: undefined } : field;
      const [oldTerm, term] = [old.fieldTerm(partner, rule, before), now.fieldTerm(step, rule, after)];
      if (keyOf(oldTerm) === keyOf(term)) return [];
      const [was = rule.implied, is = rule.implied] = [before, after];
      if (field.holds === "value" && isJsonObject(was) && isJsonObject(is)) {
        const own = (object: typeof is, key: string): Json | undefined =>
          Object.hasOwn(object, key) ? object[key] : undefined;
        return Object.keys({ ...was, ...is }).flatMap((key) => compare([...keys, key], own(was, key), own(is, key)));
      }
      const label = keys.length > 0 ? `the argument ${shorten(keys.join("."))}` : field.label;
      const [wasText, text] = [show(field, was), show(field, is)];
      const words = differs(was, is)
        ? `is now ${text} (was ${wasText})`
        : `is still ${text}, but the names in it stand for something else`;
      const change = changeOf(
        formatPath([step.path, name, ...keys]),
        before,
        after,
        `In ${nameOf(step)}, ${label} ${words}.`,
      );
      return [{ name, field, change, before: was, after: is, oldTerm, term }];
    };
    return compare([], oldFields[index]?.value, value);
  });
}

function show({ holds, show: own }: Field, value: Json | undefined): string {
  if (value === undefined) return "not set";
  if (own) return own(value);
  if (holds === "route") return `“${describeRoute(value as Route)}”`;
  if (holds === "audience") return describeAudience(value as Audience);
  return holds === "duration" ? describeSpan(String(value)) : describeValue(value);
}

function placeOf({ path }: Step): number {
  return Number(/(\d+)]$/.exec(path)?.[1]) + 1;
}

function peopleOf({ node }: Step): string[] {
  return [traitsOf(node).audience?.(node) ?? []].flat();
}

function written(node: ProgramNode): object {
  const { id, hasOwnId, ...fields } = node;
  return { ...(hasOwnId && { id }), ...fields, ...("nodes" in node && { nodes: node.nodes.map(written) }) };
}
