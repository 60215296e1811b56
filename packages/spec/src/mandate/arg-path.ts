import { isJsonObject, type Json } from "../json";
import { actionTraitsOf } from "../loop/built-ins/index";
import { memoize } from "../loop/memoize";
import { quote } from "../loop/words";
import type { SentCall } from "./sent-call";

/** The name of a query parameter or a header may hold dots, and a header's has no case. */
const segmentsInRequest = /* @__PURE__ */ memoize(1000, (arg): readonly string[] => {
  const [, group, name] = /^(query|headers)\.(.+?)(?:\.\*)?$/s.exec(arg) ?? [];
  if (group === undefined || name === undefined) return arg.split(".");
  return [group, group === "headers" ? name.toLowerCase() : name];
});

export function segmentsOf(action: string, arg: string): readonly string[] {
  return actionTraitsOf(action).isRequest ? segmentsInRequest(arg) : arg.split(".");
}

/** What a path leads to, one value for each item that `*` passes. Text says why that is not certain. */
export function valuesAt({ action, args }: SentCall, arg: string): Json[] | string {
  let values: Json[] = [args];
  for (const segment of segmentsOf(action, arg)) {
    const next: Json[] = [];
    for (const value of values) {
      const found = childrenOf(value, segment);
      if (found.length === 0 || found.includes(null)) return `${arg} is missing`;
      const twin = isJsonObject(value) ? twinOf(segment, Object.keys(value)) : undefined;
      if (twin !== undefined) return `${arg} is given a second time, as ${quote(twin)}`;
      for (const child of found) next.push(child);
    }
    values = next;
  }
  return values;
}

/** The same with the items of a list in its place, and none if that is not certain. */
export function itemsAt(call: SentCall, arg: string): Json[] {
  const values = valuesAt(call, arg);
  return typeof values === "string" ? [] : values.flatMap(itemsOf);
}

export function itemsOf(value: Json): Json[] {
  return Array.isArray(value) ? value : [value];
}

function childrenOf(value: Json, segment: string): Json[] {
  if (Array.isArray(value)) {
    if (segment === "*") return value;
    return /^\d+$/.test(segment) ? [value[Number(segment)] ?? null] : [];
  }
  return isJsonObject(value) && segment !== "*" && Object.hasOwn(value, segment) ? [value[segment] ?? null] : [];
}

/** Many servers take `Amount` for `amount`, and in a form `amount[]` too, and may prefer it to the one that was judged. */
function twinOf(name: string, keys: string[]): string | undefined {
  return keys.find(
    (key) => key !== name && mayBeAlike(key, name) && `${foldText(key)}[`.startsWith(`${foldText(name)}[`),
  );
}

/** Folding is dear, and most names differ in a first letter that is plain ASCII. */
function mayBeAlike(a: string, b: string): boolean {
  const [first, second] = [a.charCodeAt(0) | 32, b.charCodeAt(0) | 32];
  return first === second || Math.min(first, second) < 97 || Math.max(first, second) > 122;
}

/** Text without its case, its outer spaces or the look-alike forms of its letters. */
export function foldText(text: string): string {
  return text.normalize("NFKC").trim().toUpperCase().toLowerCase();
}

/** The paths of the values that hold no others, with `*` for the items of a list of objects. */
export function leafPaths(value: Json, path = ""): string[] {
  const below = (name: string): string => (path ? `${path}.${name}` : name);
  if (isJsonObject(value)) return Object.entries(value).flatMap(([name, inner]) => leafPaths(inner, below(name)));
  if (!Array.isArray(value) || !value.some(isJsonObject)) return [path];
  return [...new Set(value.filter(isJsonObject).flatMap((item) => leafPaths(item, below("*"))))];
}

/** Whether a condition on `named` decides the arg at `path`: it is that arg, an item of it, or what holds it. */
export function decides(action: string, named: string, path: string): boolean {
  const outer = segmentsOf(action, named.replace(/\.\*$/, ""));
  const inner = segmentsOf(action, path);
  return outer.every((segment, depth) => segment === inner[depth]);
}
