import { distance } from "fastest-levenshtein";
import { isJsonNumber, stringifyJson } from "../json";

const LONGEST_NAME = 200;
const NAMES_LISTED = 12;

/** The known name that was most likely meant, if any is close. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name === "" || name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  const tolerance = Math.max(2, Math.floor(wanted.length / 3));
  let best: string | undefined;
  let bestScore = tolerance + 1;
  for (const candidate of known) {
    const other = candidate.toLowerCase();
    const edits = distance(wanted, other);
    const isPart = Math.min(wanted.length, other.length) >= 3 && (other.includes(wanted) || wanted.includes(other));
    const score = isPart ? Math.min(edits, tolerance + 0.5) : edits;
    if (score < bestScore && edits < Math.max(wanted.length, other.length)) [best, bestScore] = [candidate, score];
  }
  return best;
}

/** The way out of an unknown name: the nearest known one, else the choices, else `otherwise`. */
export function suggest(name: string, known: Iterable<string>, otherwise = "Remove it."): string {
  const names = [...known];
  const near = nearest(name, names);
  if (near !== undefined) return `Did you mean ${quote(near)}?`;
  if (names.length === 0) return otherwise;
  const more = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "";
  const listed = names.slice(0, NAMES_LISTED).map((each) => shorten(each));
  return `Choose from: ${listed.join(", ")}${more}.`;
}

/** One line of at most `length` characters. */
export function shorten(text: string, length = 80): string {
  const start = text.slice(0, length * 4);
  const characters = [...start.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()];
  const fits = characters.length <= length && start.length === text.length;
  return fits ? characters.join("") : `${characters.slice(0, length - 1).join("")}…`;
}

export function quote(value: unknown): string {
  return shorten(stringifyJson(value) ?? "nothing");
}

export function listOf(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return "an object";
  return `the ${isJsonNumber(value) ? "number" : typeof value} ${quote(value)}`;
}
