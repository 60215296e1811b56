import { distance } from "fastest-levenshtein";
import { isJsonNumber, stringifyJson } from "../json";

const LONGEST_NAME = 200;
const NAMES_LISTED = 12;

/** The known name that was most likely meant, if any is close. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name === "" || name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const other = candidate.toLowerCase();
    // Any slip of the fingers is likelier than a part left out.
    const penalty = isSlip(wanted, other) ? 0 : isPart(wanted, other) || isPart(other, wanted) ? LONGEST_NAME : null;
    if (penalty === null) continue;
    const score = penalty + distance(wanted, other);
    if (score < bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}

function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/** The words that two names share earn them no tolerance: `shop.ship` is no slip for `shop.refund`. */
function isSlip(one: string, other: string): boolean {
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  if (ones.join("") === others.join("")) return ones.length > 0;
  const mine = ones.filter((word) => !others.includes(word)).join("");
  const theirs = others.filter((word) => !ones.includes(word)).join("");
  if (mine === "" || theirs === "") return mine === theirs;
  const length = Math.max(mine.length, theirs.length);
  const edits = distance(mine, theirs);
  const isSwap = edits === 2 && [...mine].sort().join("") === [...theirs].sort().join("");
  return isSwap || edits <= Math.min(3, Math.floor((length + 1) / 4));
}

/** `refund` is part of `shop.refund`, and `desc` of `description`. `log` is no part of `catalog`. */
function isPart(part: string, whole: string): boolean {
  if (part.length < 3) return false;
  const [parts, words] = [wordsOf(part), wordsOf(whole)];
  return (
    (parts.length > 0 && parts.every((word) => words.includes(word))) || (part.length > 3 && whole.startsWith(part))
  );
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
