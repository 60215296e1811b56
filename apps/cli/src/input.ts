import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { decodeFile, type JsonObject, parseJson, SpecFileError } from "@loopgate/spec";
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

/** An option's JSON object: given in place, as `@file`, or as `-` for standard input. */
export async function readObject(option: string, given: string | undefined): Promise<JsonObject | undefined> {
  if (given === undefined) return undefined;
  const isFile = given === "-" || given.startsWith("@");
  const text = isFile ? await readText(given.replace(/^@/, "")) : given;
  let reason = "this is another kind of value";
  try {
    const value = parseJson(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch (error) {
    reason = (error as Error).message;
  }
  throw new Failure(`${option} takes a JSON object, @file or - for standard input: ${reason}.`, "usage");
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
