import { canonicalJson, isJsonNumber, type Json, type JsonObject } from "../../json";
import type { Problem } from "../../problems";
import type { Input } from "../nodes";
import { ExpressionError } from "../templates/error";
import { kindOf, listOf, quote, suggest } from "../words";

const CHOICES_LISTED = 20;
const SUGGESTIONS = 20;
const typeWords = { string: "a string", number: "a number", boolean: "true or false" };

/** Why a value does not suit an input or a field, if it does not. */
export function mismatchOf({ type, choices }: Pick<Input, "type" | "choices">, value: Json): string | undefined {
  const kind = isJsonNumber(value) ? "number" : typeof value;
  if (type !== "json" && kind !== type) return `It must be ${typeWords[type]}, not ${kindOf(value)}.`;
  if (typeof value === "number" && !Number.isFinite(value)) return "This number is too large. Give a smaller one.";
  if (!choices) return undefined;
  const text = canonicalJson(value);
  if (choices.some((choice) => canonicalJson(choice) === text)) return undefined;
  const listed = choices.slice(0, CHOICES_LISTED).map(quote);
  if (choices.length > CHOICES_LISTED) listed.push("another of its choices");
  return `It must be ${listOf(listed, "or")}, not ${quote(value)}.`;
}

/**
 * Checks a case's inputs or a card's fields, and fills in defaults. Every declared name has a value afterwards.
 * Null means "not given", but for the type `json`, where it is a value.
 * `renderDefault` is told the given values and the defaults declared before its own.
 */
export function checkValues(
  inputs: readonly Input[],
  given: JsonObject,
  path: string,
  renderDefault: (value: Json, known: JsonObject) => Json = (value) => value,
): { values: JsonObject; problems: Problem[] } {
  const problems: Problem[] = [];
  const report = (name: string, message: string): null => {
    problems.push({ path: path ? `${path}.${name}` : name, message });
    return null;
  };

  const resolved: [string, Json][] = [];
  const resolve = (input: Input): Json => {
    let value = Object.hasOwn(given, input.name) ? given[input.name] : undefined;
    const isDefault = value === undefined || (value === null && input.type !== "json");
    try {
      if (isDefault)
        value =
          input.default === undefined
            ? null
            : renderDefault(input.default, { ...given, ...Object.fromEntries(resolved) });
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return report(input.name, `Its default failed, so give a value. ${error.message}`);
    }
    if (value === undefined || (value === null && (isDefault || !input.required))) {
      return input.required ? report(input.name, `${quote(input.name)} is required. Give it a value.`) : null;
    }
    const mismatch = mismatchOf(input, value);
    if (mismatch === undefined) return value;
    return report(input.name, isDefault ? `Its default does not fit, so give a value. ${mismatch}` : mismatch);
  };

  for (const input of inputs) resolved.push([input.name, resolve(input)]);
  const values = Object.fromEntries(resolved);
  const names = Object.keys(values);
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(values, name)) continue;
    const wayOut = problems.length < SUGGESTIONS ? suggest(name, names) : "Remove it.";
    report(name, `Nothing named ${quote(name)} is declared. ${wayOut}`);
  }
  return { values, problems };
}

/** Checks the answer to a question. An optional field that is given as null was emptied, and does not take its default. */
export function checkFields(fields: readonly Input[], given: JsonObject, path: string): ReturnType<typeof checkValues> {
  const isEmptied = ({ name, required }: Input): boolean => !required && given[name] === null;
  return checkValues(
    fields.map((field) => (isEmptied(field) ? { ...field, default: undefined } : field)),
    given,
    path,
  );
}
