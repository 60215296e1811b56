import { type Input, isJsonNumber, type Json, type JsonObject } from "@loopgate/spec";
import { type Edits, type FormReading, fromText, isObject } from "../../lib/values";

const DEEPEST = 4;

/** One value inside a call's args that gets a control of its own. */
export interface Leaf {
  key: string;
  path: string[];
  type: Input["type"];
  value: Json;
}

function mapLeaves(object: JsonObject, change: (leaf: Leaf) => Json, above: string[] = []): JsonObject {
  const entries = Object.entries(object).map(([name, value]) => {
    const path = [...above, name];
    if (isObject(value) && Object.keys(value).length > 0 && path.length < DEEPEST) {
      return [name, mapLeaves(value, change, path)];
    }
    const type = typeof value === "object" ? "json" : isJsonNumber(value) ? "number" : (typeof value as Input["type"]);
    return [name, change({ key: JSON.stringify(path), path, type, value })];
  });
  return Object.fromEntries(entries);
}

export function leavesOf(args: JsonObject): Leaf[] {
  const leaves: Leaf[] = [];
  mapLeaves(args, (leaf) => leaves.push(leaf));
  return leaves;
}

/** The args with the edits in place. Whatever was not touched stays exactly as it was. */
export function applyEdits(args: JsonObject, edits: Edits): FormReading {
  const errors = new Map<string, string>();
  const values = mapLeaves(args, ({ key, type, value }) => {
    const text = edits.get(key);
    const reading = text === undefined ? { value } : fromText(type, text);
    if ("value" in reading) return reading.value;
    errors.set(key, reading.error);
    return value;
  });
  return { values, errors };
}

/** What has been typed over a call's args: value by value, or the whole as JSON. */
export type ArgsEdit = { leaves: Edits } | { json: string };

/** Undefined while something typed is wrong. */
export function readArgs(original: JsonObject, edit: ArgsEdit): JsonObject | undefined {
  if ("json" in edit) {
    const reading = fromText("json", edit.json);
    return "value" in reading && isObject(reading.value) ? reading.value : undefined;
  }
  const { values, errors } = applyEdits(original, edit.leaves);
  return errors.size === 0 ? values : undefined;
}
