import { invalid, isJsonObject, type Json, type JsonObject, type OperationName, stringifyJson } from "@loopgate/spec";
import { z } from "zod";
import type { Task } from "../../platform/threads/task";
import { briefPage } from "./brief";
import { cutToSize, wholeEnd } from "./cut";
import { isReadOnly } from "./tools";

/** Characters of JSON in one result: about 5,000 tokens. */
const BUDGET = 20_000;

/** Extra arguments of the tools that only read. A shortened result explains them, so the tool list need not. */
export const viewSchema = z.object({
  full: z.boolean().optional(),
  part: z.string().optional(),
  offset: z.int().min(0).optional(),
});
type View = z.infer<typeof viewSchema>;

export const presentTask: Task<{ name: OperationName; bytes: Uint8Array; view: View }, JsonObject> = {
  name: "mcp-answer",
};

/** An operation's answer as an agent gets it. Whatever is left out, `shortened` says so, and how to read it. */
export function present(name: OperationName, answer: JsonObject, view: View): JsonObject {
  if (view.part !== undefined) return readPart(answer, view.part, view.offset ?? 0);
  if (view.full || name === "get_skill") return answer;
  const brief = briefPage(name, answer);
  const { value, pointers } = cutToSize(brief?.page ?? answer, BUDGET);
  const notes = [brief?.note, pointers.length > 0 && explainCuts(pointers, isReadOnly(name))].filter(Boolean);
  return notes.length ? { ...value, shortened: notes.join(" ") } : value;
}

function explainCuts(pointers: string[], isRepeatable: boolean): string {
  const more = pointers.length > 5 ? ` and ${pointers.length - 5} more` : "";
  const wayOut = isRepeatable
    ? `Call again with part: ${stringifyJson(pointers[0])} (any JSON Pointer) to read one value, or with full: true.`
    : "The call itself worked, so do not repeat it: get_case, get_loop, get_replay and get_goal take `part` or `full`.";
  return `Cut short: ${pointers.slice(0, 5).join(", ")}${more}. ${wayOut}`;
}

/** One value, as its own text if it is a string and else as JSON, a slice at a time. */
function readPart(answer: JsonObject, part: string, offset: number): JsonObject {
  const value = /^(\/|$)/.test(part) ? part.split("/").slice(1).reduce(descend, answer) : undefined;
  if (value === undefined) {
    throw invalid([{ path: "part", message: "The answer has no such value. Give a pointer like /steps/0/output." }]);
  }
  const text = typeof value === "string" ? value : stringifyJson(value);
  const end = wholeEnd(text, offset + BUDGET);
  const slice = { part, text: text.slice(offset, end), total_characters: text.length };
  if (end >= text.length) return { ...slice, next_offset: null };
  return { ...slice, next_offset: end, shortened: `Call again with offset: ${end} for what follows.` };
}

function descend(value: Json | undefined, segment: string): Json | undefined {
  const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
