import {
  type CelFunc,
  type CelList,
  CelScalar,
  type CelValue,
  celFunc,
  celMap,
  celMethod,
  isCelList,
  isCelMap,
  listType,
} from "@bufbuild/cel";
import { toCelNumber } from "./convert";
import { meter } from "./meter";
import { describe, numberIn, placesOf, rankOf } from "./order";

type Keyed = [key: CelValue, item: CelValue];

const IDENTITY_COST = 2;

function sorted(name: string, entries: Keyed[]): CelValue[] {
  const keys = entries.map(([key]) => key);
  const rounds = Math.log2(keys.length + 2);
  const characters = keys.reduce<number>((sum, key) => sum + (typeof key === "string" ? key.length : 0), 0);
  meter.spend(keys.length + (rounds * (keys.length + characters / 64)) / 2);
  return placesOf(name, keys)
    .map((at, index) => ({ at, item: entries[index]?.[1] ?? null }))
    .sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)))
    .map(({ item }) => item);
}

function grouped(entries: Keyed[]): CelValue {
  const groups = new Map<string | bigint | boolean, CelValue[]>();
  for (const [given, item] of entries) {
    meter.spendOnText(given);
    const number = numberIn(given);
    const key = number === undefined ? given : toCelNumber(number);
    if (typeof key !== "string" && typeof key !== "bigint" && typeof key !== "boolean") {
      throw new Error(`a key of groupBy() is text, a whole number, true or false, and not ${describe(given)}`);
    }
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return celMap(groups);
}

/** Equal for two values exactly when `==` holds. */
function identityOf(value: CelValue): string {
  meter.spend(IDENTITY_COST);
  meter.spendOnText(value);
  if (isCelList(value)) return `[${Array.from(value, identityOf).join()}]`;
  if (isCelMap(value)) return `{${Array.from(value, (entry) => entry.map(identityOf).join(":")).sort()}}`;
  if (typeof value === "string") return `${value.length}"${value}`;
  const rank = rankOf(value);
  return rank ? `${rank.kind} ${rank.at}` : `(${value})`;
}

function distinct(list: CelList): CelValue[] {
  const seen = new Set<string>();
  return [...list].filter((item) => seen.size < seen.add(identityOf(item)).size);
}

function flatten(list: CelList, depth: bigint, flat: CelValue[] = []): CelValue[] {
  if (depth < 0n) throw new Error("the depth of flatten() cannot be below 0");
  meter.spend(1 + list.size);
  for (const item of list) {
    if (depth > 0n && isCelList(item)) flatten(item, depth - 1n, flat);
    else flat.push(item);
  }
  return flat;
}

/** Unlike CEL's own, it stops at the list's end, since "the first ten" of seven is an everyday wish. */
function slice(list: CelList, start: bigint, end: bigint): CelValue[] {
  if (start < 0n || start > end) throw new Error(`slice() cannot start at ${start} and end at ${end}`);
  const length = Math.max(0, Math.min(Number(end), list.size) - Number(start));
  meter.spend(length);
  return Array.from({ length }, (_, index) => list.get(Number(start) + index) ?? null);
}

function range(count: bigint): bigint[] {
  if (count < 0n) throw new Error(`lists.range() cannot count to ${count}`);
  meter.spend(Number(count));
  return Array.from({ length: Number(count) }, (_, index) => BigInt(index));
}

function entriesOf(pairs: CelList): Keyed[] {
  return Array.from(pairs, (pair) => [...(pair as CelList)] as Keyed);
}

export function listFunctions(): CelFunc[] {
  const { DYN, INT } = CelScalar;
  const LIST = listType(DYN);
  const method = (name: string, args: CelFunc["arguments"], run: (list: CelList, ...args: never[]) => CelValue[]) =>
    celMethod(name, LIST, args, LIST, function (...given) {
      return run(this, ...(given as never[]));
    });
  return [
    method("sort", [], (list) =>
      sorted(
        "sort",
        Array.from(list, (item) => [item, item]),
      ),
    ),
    method("slice", [INT, INT], slice),
    method("flatten", [], (list) => flatten(list, 1n)),
    method("flatten", [INT], flatten),
    method("distinct", [], distinct),
    method("reverse", [], (list) => slice(list, 0n, BigInt(list.size)).reverse()),
    celFunc("lists.range", [INT], LIST, range),
    // `expandMacros` pairs each item with its key.
    celFunc("@sortBy", [LIST], LIST, (pairs) => sorted("sortBy", entriesOf(pairs))),
    celFunc("@groupBy", [LIST], DYN, (pairs) => grouped(entriesOf(pairs))),
  ];
}
