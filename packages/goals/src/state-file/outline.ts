import { invalid } from "@loopgate/spec";
import { isScalar, parseDocument } from "yaml";
import { linesOf } from "../text";

export interface Line {
  number: number;
  text: string;
}

/** One entry of a list, with its later lines. */
export interface Item {
  number: number;
  text: string;
  /** Its `- id:` and `- check:` lines. */
  fields: Map<string, string>;
}

export type Part = "goal" | "criteria" | "out_of_scope" | "assumptions" | "journal" | "next_action" | "other";

export interface Outline {
  front: Map<string, string>;
  parts: Record<Part, Line[]>;
}

const HEADING = /^ {0,3}(#{1,6})\s*([^#\s].*)$/;
const FENCE = /^\s*(```|~~~)/;
const BULLET = /^(\s*)(?:[-*+•–]\s+|[-*+](?=\[)|\d{1,3}[.)]\s+|(?=\[[ xX]?\]))(.*)$/;
// The export indents or bullets every line of a text, so one of these at the margin is a person's own.
const RULE = /^([-*_=]{3,}|\* \* \*)\s*$/;
const FIELD = /^\s+[-*+]\s+(id|check):(.*)$/i;
const LABEL = /^\s*(?:[-*+]\s+)?[*_]{0,2}([a-z][a-z -]{2,20}?)[*_]{0,2} ?:(?:[*_]{2})?(.*)/i;

const contractParts = new Map<string, Part>([
  ["goal", "goal"],
  ["objective", "goal"],
  ["criteria", "criteria"],
  ["outofscope", "out_of_scope"],
  ["assumptions", "assumptions"],
]);
const sections = new Map<string, Part>([
  ["contract", "other"],
  ["journal", "journal"],
  ["nextaction", "next_action"],
]);

const keyOf = (words: string): string => words.toLowerCase().replace(/[^a-z]/g, "");

/** Sorts a file's lines by the part that they belong to. What belongs to none is `other`. */
export function outlineOf(content: string): Outline {
  const all = linesOf(content.replace(/^\ufeff/, "")).map((text, index) => ({ number: index + 1, text }));
  const { front, body } = splitFront(all);
  const parts: Outline["parts"] = {
    goal: [],
    criteria: [],
    out_of_scope: [],
    assumptions: [],
    journal: [],
    next_action: [],
    other: [],
  };
  let part: Part = "other";
  // Before any heading, labels count as they do in the contract.
  let section = { key: "contract", level: Number.POSITIVE_INFINITY };
  let fenced = false;
  let inComment = false;
  for (const line of body) {
    inComment ||= !fenced && part !== "next_action" && line.text.startsWith("<!--");
    if (inComment || (!fenced && part !== "next_action" && RULE.test(line.text))) {
      parts.other.push(line);
      inComment &&= !line.text.includes("-->");
      continue;
    }
    if (FENCE.test(line.text)) fenced = !fenced;
    const [, marks = "", title] = (!fenced && HEADING.exec(line.text)) || [];
    const heading = { key: keyOf(title ?? ""), level: marks.length };
    const label = !fenced && section.key === "contract" ? labelOf(title ? `${title}:` : line.text) : undefined;
    // In a list, "- Goal: …" is one more entry once the real label has been seen.
    const isEntry = label && BULLET.test(line.text) && parts[label.part].length > 0;
    if (title && sections.has(heading.key)) {
      section = heading;
      part = sections.get(heading.key) ?? "other";
    } else if (label && !isEntry) {
      // A title such as "# Goal: parser" gives way to the contract's own line.
      if (label.part === "goal") parts.other.push(...parts.goal.splice(0));
      part = label.part;
      const text = title ? label.rest.replace(/:$/, "") : label.rest;
      if (text) parts[part].push({ ...line, text });
    } else {
      const isSubheading = heading.level > section.level && section.key !== "contract";
      // "#12 is fixed" is text, and no heading.
      if (title && /^\s*#+\s/.test(line.text) && !isSubheading) {
        part = "other";
        if (heading.level > 1 && heading.level <= section.level) section = heading;
      }
      parts[part].push(line);
    }
  }
  if (inComment) throw invalid([{ path: "content", message: "A comment is not closed. End it with -->." }]);
  return { front, parts };
}

/** The label of the contract that a text starts with, and the rest of its first line. */
export function labelOf(text: string): { part: Part; rest: string } | undefined {
  const [, label = "", rest = ""] = LABEL.exec(text) ?? [];
  const part = contractParts.get(keyOf(label));
  return part && { part, rest: rest.trim() };
}

/** Line by line, because people write `status: blocked: no key`, which is no YAML. */
function splitFront(lines: Line[]): { front: Map<string, string>; body: Line[] } {
  const start = lines.findIndex(({ text }) => text.trim() !== "");
  const isRule = ({ text }: Line): boolean => /^(---+|\.\.\.)$/.test(text.trim());
  const opening = lines[start];
  if (!opening || !isRule(opening)) return { front: new Map(), body: lines };
  const close = lines.findIndex((line, index) => index > start && isRule(line));
  if (close < 0) {
    throw invalid([
      { path: "content", message: `Line ${opening.number} opens front matter. Close it with a line of ---.` },
    ]);
  }
  const front = new Map<string, string>();
  const unread: Line[] = [];
  for (const line of lines.slice(start + 1, close)) {
    const [, key, value = ""] = /^\s*([\w-]+)\s*:(.*)$/.exec(line.text) ?? [];
    if (key) front.set(key.toLowerCase(), scalarOf(value));
    else unread.push(line);
  }
  return { front, body: [...unread, ...lines.slice(close + 1)] };
}

/** A value without its quotes or its comment. */
export function scalarOf(text: string): string {
  const { contents, errors } = parseDocument(text, { schema: "failsafe" });
  return errors.length === 0 && isScalar(contents) ? String(contents.value) : text.trim();
}

/** A line of a text, without the indent and the backslash that the export gave it. */
export function unguarded(text: string): string {
  return text.trimStart().replace(/^\\/, "");
}

export function itemsOf(lines: Line[]): Item[] {
  const items: Item[] = [];
  // The indent of the bullet whose text may still go on.
  let open: number | undefined;
  for (const { number, text } of lines) {
    const last = items.at(-1);
    const [, indent, bulleted] = BULLET.exec(text) ?? [];
    const [, field, value = ""] = FIELD.exec(text) ?? [];
    const isNested = open !== undefined && indent !== undefined && indent.length > open && !bulleted?.startsWith("[");
    if (text.trim() === "") open = undefined;
    else if (last && isNested && field) last.fields.set(field.toLowerCase(), value.trim());
    else if (last && open !== undefined && (isNested || (bulleted === undefined && !text.startsWith("#")))) {
      last.text += `\n${unguarded(text)}`;
    } else {
      items.push({ number, text: unguarded(bulleted ?? text).trimEnd(), fields: new Map() });
      open = indent?.length;
    }
  }
  return items.filter(({ text }) => text !== "");
}
