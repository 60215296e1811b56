import { type Json, parseJson } from "@loopgate/spec";

type Key = string | number;

/** A part of a made-up value that the spec reads, and that the reader is therefore asked for. */
export interface Blank {
  path: Key[];
  /** What the spec compares it with, as a first suggestion. */
  example?: string;
}

const KEY = String.raw`\.(\w+)\b(?!\()|\[(\d)\]|\[['"]([^'"]+)['"]\]`;
const OVER_ITEMS = /^\.(?:map|filter|all|exists|exists_one)\((\w+),/;
const COMPARISON = /^\s*==\s*(?:'([^']*)'|"([^"]*)"|([\d.]+|true|false))/;

/** The templates anywhere in some JSON. A for_each's list is written as a map over it, since it is read as one. */
export function expressionsIn(value: unknown): string[] {
  if (typeof value === "string") return Array.from(value.matchAll(/\{\{(.*?)\}\}/gs), ([, inner = ""]) => inner.trim());
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(expressionsIn);
  if (!("items" in value && "nodes" in value)) return inner;
  return [...expressionsIn(value.items).map((list) => `${list}.map(item, ${expressionsIn(value.nodes)})`), ...inner];
}

/** What the expressions read of `root`, such as `steps.order.output`. A part that has parts is left out. */
export function blanksOf(root: string, expressions: string[]): Blank[] {
  const found = expressions.flatMap((expression) => readsOf(root, expression));
  const isWithin = (outer: Blank, inner: Blank): boolean => outer.path.every((key, at) => key === inner.path[at]);
  return found.filter(
    (blank) =>
      !found.some((other) => other.path.length > blank.path.length && isWithin(blank, other)) &&
      found.find((other) => isWithin(blank, other) && isWithin(other, blank)) === blank,
  );
}

function readsOf(root: string, expression: string): Blank[] {
  const reads = new RegExp(String.raw`(?<![\w.])${root.replace(/\W/g, "\\$&")}\b((?:${KEY})*)`, "g");
  return Array.from(expression.matchAll(reads)).flatMap(({ 0: whole, 1: keys = "", index }) => {
    const path = Array.from(
      keys.matchAll(new RegExp(KEY, "g")),
      ([, name, at, quoted]) => name ?? quoted ?? Number(at),
    );
    const rest = expression.slice(index + whole.length);
    const [opening, item] = OVER_ITEMS.exec(rest) ?? [];
    if (!opening || !item) return [{ path, example: COMPARISON.exec(rest)?.slice(1).find(Boolean) }];
    const ofItem = [{ path: [] }, ...readsOf(item, rest.slice(opening.length))];
    return ofItem.map((blank) => ({ ...blank, path: [...path, 0, ...blank.path] }));
  });
}

/** Typed text is a number, true, false or other JSON if it reads as one. */
export function guess(text: string): Json {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** The value that has each entry's value at its path. */
export function assemble(entries: [Key[], Json][]): Json {
  const whole = entries.find(([path]) => path.length === 0);
  if (whole || entries.length === 0) return whole?.[1] ?? null;
  const keys = [...new Set(entries.map(([[key = ""]]) => key))];
  const partAt = (key: Key): Json =>
    assemble(entries.filter(([path]) => path[0] === key).map(([path, value]) => [path.slice(1), value]));
  if (!keys.every((key) => typeof key === "number")) return Object.fromEntries(keys.map((key) => [key, partAt(key)]));
  return Array.from({ length: Math.max(...keys) + 1 }, (_, position) => partAt(position));
}
