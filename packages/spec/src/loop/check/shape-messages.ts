import { z } from "zod";
import { coreOf, optionsOf, type Schema, titleOf, valuesOf } from "../introspect";
import { triggerKinds } from "../triggers";
import { kindOf, listOf, nearest, quote, suggest } from "../words";
import type { Path } from "./report";

const forms: Record<string, string> = {
  duration: 'a duration with a unit, such as "90s" or "5m"',
  audience: '"owner", an email address, "team:<name>", or a list of these',
  route: 'one of {"escalate": reason}, {"fail": reason}, {"complete": reason}, {"goto": id} and {"continue": true}',
  trigger: `one of ${listOf(Object.values(triggerKinds).map(({ example }) => example))}`,
  rubric: 'either {"name": text, "assert": template} or {"name": text, "judge": text}',
  node: 'a node, such as {"node": "wait_human", "question": "Go on?"}',
  input: 'an object such as {"name": "amount", "type": "number"}',
};

const beside = 'It goes beside the spec: {"name": …, "description": …, "spec": {…}}.';
const notInSpec = new Map([
  ["owner", "The gateway supplies the owner: the person for whom the proposer acts. Remove this field."],
  [
    "rollout",
    "The gateway supplies the rollout: a loop starts in shadow, and its owner activates it. Remove this field.",
  ],
  ["name", `A spec has no name. ${beside}`],
  ["description", `A spec has no description. ${beside}`],
]);

/** What a schema takes, to follow "It must be". */
export function formOf(schema: Schema): string {
  const core = coreOf(schema);
  const form = forms[titleOf(core) ?? ""];
  if (form) return form;
  if (valuesOf(core).length > 0) return listOf(valuesOf(core).map(quote), "or");
  if (core instanceof z.ZodUnion) return listOf(optionsOf(core).map(formOf), "or");
  if (core instanceof z.ZodNumber) return core.format === "safeint" ? "a whole number" : "a number";
  if (core instanceof z.ZodString) return "a string";
  if (core instanceof z.ZodBoolean) return "a boolean";
  if (core instanceof z.ZodArray) return "a list";
  return core instanceof z.ZodUnknown ? "a value" : "an object";
}

export function wrongValue(schema: Schema, value: unknown, issue?: z.core.$ZodIssue): string {
  const sized = typeof value === "string" ? "characters" : "items";
  if (issue?.code === "too_small") {
    if (typeof value !== "number") return "It must not be empty.";
    return `It must be at least ${issue.minimum}, not ${value}.`;
  }
  if (issue?.code === "too_big") {
    const most = issue.maximum.toLocaleString("en-US");
    return typeof value === "number"
      ? `It must be at most ${most}, not ${value}.`
      : `It may have at most ${most} ${sized}.`;
  }
  const choices = valuesOf(coreOf(schema)).filter((choice) => typeof choice === "string");
  const near = typeof value === "string" ? nearest(value, choices) : undefined;
  return `It must be ${formOf(schema)}, not ${kindOf(value)}.${near ? ` Did you mean ${quote(near)}?` : ""}`;
}

export function unknownField(parent: Path, key: string, known: string[]): string {
  const explained = parent.length === 0 ? notInSpec.get(key) : undefined;
  if (explained) return explained;
  const wayOut = nearest(key, known) ? suggest(key, known) : `Remove it. The fields here are: ${known.join(", ")}.`;
  return `There is no field ${quote(key)}. ${wayOut}`;
}
