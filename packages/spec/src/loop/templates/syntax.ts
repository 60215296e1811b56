import type { Json } from "../../json";
import { specLimits } from "../limits";
import { quote, shorten } from "../words";
import { ExpressionError } from "./error";

export type Piece = { text: string } | { expression: string };

// The CEL parser recurses at each bracket.
const MAX_NESTING = 32;

export function hasTemplate(text: string): boolean {
  return text.includes("{{");
}

/** Whether a string anywhere in the value has a template. Keys are never templates. */
export function holdsTemplate(value: Json): boolean {
  if (typeof value === "string") return hasTemplate(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsTemplate);
}

/** Whether the text is exactly one template, and so may yield any JSON type. Broken ones get the benefit of the doubt. */
export function isLoneTemplate(text: string): boolean {
  if (!text.startsWith("{{")) return false;
  try {
    return splitTemplates(text).length === 1;
  } catch {
    return true;
  }
}

export function splitTemplates(text: string): Piece[] {
  const pieces: Piece[] = [];
  let position = 0;
  for (let open = text.indexOf("{{"); open !== -1; open = text.indexOf("{{", position)) {
    if (open > position) pieces.push({ text: text.slice(position, open) });
    const close = findClose(text, open);
    const expression = text.slice(open + 2, close).trim();
    if (expression.length > specLimits.expressionCharacters) {
      throw new ExpressionError(
        `{{ ${shorten(expression, 40)} }} has ${expression.length} characters, and an expression may have ` +
          `${specLimits.expressionCharacters}. Split it over several steps.`,
      );
    }
    pieces.push({ expression });
    position = close + 2;
  }
  if (position < text.length) pieces.push({ text: text.slice(position) });
  return pieces;
}

/** The `}}` that ends a template is outside the expression's own strings and maps. */
function findClose(text: string, open: number): number {
  const start = (): string => quote(shorten(text.slice(open), 40));
  let braces = 0;
  let nesting = 0;
  for (let at = open + 2; at < text.length; at += 1) {
    const character = text.charAt(at);
    if (character === '"' || character === "'") at = endOfString(text, at);
    else if (character === "}" && braces === 0 && text[at + 1] === "}") return at;
    else if ("{[(".includes(character)) nesting += 1;
    else if ("}])".includes(character)) nesting = Math.max(0, nesting - 1);
    if (character === "{") braces += 1;
    if (character === "}") braces = Math.max(0, braces - 1);
    if (nesting > MAX_NESTING) {
      throw new ExpressionError(`The template at ${start()} nests over ${MAX_NESTING} brackets. Make it simpler.`);
    }
  }
  throw new ExpressionError(
    `The template at ${start()} never ends. Close its quotes and braces, and end it with }}. ` +
      `For the characters themselves, write {{ '{{' }}.`,
  );
}

function endOfString(text: string, start: number): number {
  const mark = text.charAt(start);
  const delimiter = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
  const isRaw = /[rR]/.test(text.charAt(start - 1));
  for (let at = start + delimiter.length; at < text.length; at += 1) {
    if (text.startsWith(delimiter, at)) return at + delimiter.length - 1;
    if (text[at] === "\\" && !isRaw) at += 1;
  }
  return text.length;
}
