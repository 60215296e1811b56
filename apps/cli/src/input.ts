import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { decodeFile, isJsonObject, type Json, type JsonObject, parseJson, SpecFileError } from "@loopgate/spec";
import { Failure } from "./failure";

const FILE_TROUBLE: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder. Name the files in it.",
  EACCES: "You may not read it.",
};

/** A file's bytes, or with `-` those of standard input. */
export function readBytes(file: string): Promise<Buffer> {
  return (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: NodeJS.ErrnoException) => {
    throw new Failure(`${file}: ${FILE_TROUBLE[error.code ?? ""] ?? error.message}`, "usage");
  });
}

export async function readText(file: string): Promise<string> {
  try {
    // What was piped from another command may have its colours still in it.
    return stripVTControlCharacters(decodeFile(await readBytes(file)));
  } catch (error) {
    throw error instanceof SpecFileError ? new Failure(`${file}: ${error.message}`, "usage") : error;
  }
}

/** An option's JSON: given in place, as `@file`, or as `-` for standard input. */
export async function readJson(option: string, given: string | undefined, kind = "JSON"): Promise<Json | undefined> {
  if (given === undefined) return undefined;
  const isFile = given === "-" || given.startsWith("@");
  const text = isFile ? await readText(given.replace(/^@/, "")) : given;
  try {
    return parseJson(text);
  } catch (error) {
    throw notJson(option, kind, (error as Error).message);
  }
}

export async function readObject(option: string, given: string | undefined): Promise<JsonObject | undefined> {
  const value = await readJson(option, given, "a JSON object");
  if (value === undefined || isJsonObject(value)) return value;
  throw notJson(option, "a JSON object", "this is another kind of value");
}

function notJson(option: string, kind: string, reason: string): Failure {
  return new Failure(`${option} takes ${kind}, @file or - for standard input: ${reason}.`, "usage");
}

/**
 * `name=value` pairs as an object. A value is read as JSON unless its field takes text, so `007` and `true` can be
 * strings. What is no JSON stays text, for the gateway to accept or explain.
 */
export function readPairs(pairs: string[], takesText: (name: string) => boolean): JsonObject {
  const entries = pairs.map((pair) => {
    const [, name, text = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new Failure(`Write name=value, not "${pair}".`, "usage");
    try {
      return [name, takesText(name) ? text : parseJson(text)];
    } catch {
      return [name, text];
    }
  });
  return Object.fromEntries(entries);
}

/** The same, for a loop's inputs or a card's fields. */
export function readValues(pairs: string[] = [], declared: { name: string; type: string }[]): JsonObject {
  return readPairs(pairs, (name) => declared.some((field) => field.name === name && field.type === "string"));
}
