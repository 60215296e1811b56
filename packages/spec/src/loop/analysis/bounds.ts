import { parseDuration } from "../time/duration";
import { parseInstant } from "../time/instant";
import { argsOf, keyOf, type Term } from "./terms";

/** A literal in a term, and whether the term grows (1) or shrinks (-1) as the literal grows. */
export interface Bound {
  value: number;
  sign: number;
}

// False is less than true, and a list is less than one that also has other items. 0: the argument can work either way.
const signs: Record<string, number[]> = {
  "_&&_": [1, 1],
  "_||_": [1, 1],
  "!_": [-1],
  "_<_": [-1, 1],
  "_<=_": [-1, 1],
  "_>_": [1, -1],
  "_>=_": [1, -1],
  "_+_": [1, 1],
  "_-_": [1, -1],
  "-_": [-1],
  "_?_:_": [0, 1, 1],
  filter: [1, 0, 1],
  exists: [1, 0, 1],
  all: [-1, 0, 1],
  map: [1],
  size: [1],
  sort: [1],
  sortBy: [1],
  slice: [0, -1, 1],
  "math.round": [1],
  "math.floor": [1],
  "math.ceil": [1],
};

/** A number, a duration or an instant that is written out. */
function literalOf(term: Term): number | undefined {
  const [inner = term] = argsOf(term, "duration", "timestamp") ?? [];
  if (!("value" in inner)) return undefined;
  if (typeof inner.value === "number") return inner.value;
  if (typeof inner.value !== "string" || inner === term) return undefined;
  return argsOf(term, "duration") ? parseDuration(inner.value) : parseInstant(inner.value);
}

function signsOf(op: string, [left, right]: Term[]): number[] {
  // No size is below zero, so `== 0` is `<= 0`.
  const isAboutEmptiness = argsOf(left, "size") && right && "value" in right && right.value === 0;
  if (isAboutEmptiness && (op === "_==_" || op === "_!=_")) return [op === "_==_" ? -1 : 1];
  // With one arg it takes a list, whose least item falls as the list grows.
  if (right && (op === "math.least" || op === "math.greatest")) return [1, 1];
  return Object.hasOwn(signs, op) ? (signs[op] ?? []) : [];
}

/**
 * Takes out of a term each literal that moves it in one known direction. Of two terms with the same shape, the one
 * whose bounds are all on the smaller side is true less often, or yields fewer items.
 */
export function splitBounds(root: Term): { shape: string; bounds: Bound[] } {
  const bounds: Bound[] = [];
  const shapeOf = (term: Term, sign: number): string => {
    if (sign === 0) return keyOf(term);
    const value = literalOf(term);
    if (value !== undefined) {
      bounds.push({ value, sign });
      return "op" in term ? `${term.op}(#)` : "#";
    }
    if (!("op" in term)) return keyOf(term);
    const own = signsOf(term.op, term.args);
    return `${term.op}(${term.args.map((arg, index) => shapeOf(arg, sign * (own[index] ?? 0))).join()})`;
  };
  return { shape: shapeOf(root, 1), bounds };
}

/** Whether every item of `narrow` is sure to be one of `wide`'s, in the same order. */
export function isPartOf(narrow: Term, wide: Term): boolean {
  const [items, all] = [argsOf(narrow, "list")?.map(keyOf), argsOf(wide, "list")?.map(keyOf)];
  if (items && all) return all.reduce((found, item) => found + Number(items[found] === item), 0) === items.length;
  const [part, whole] = [splitBounds(narrow), splitBounds(wide)];
  if (part.shape === whole.shape) {
    return part.bounds.every(({ value, sign }, index) => sign * value <= sign * (whole.bounds[index]?.value ?? NaN));
  }
  const [unfiltered] = argsOf(narrow, "filter") ?? [];
  return unfiltered !== undefined && isPartOf(unfiltered, wide);
}
