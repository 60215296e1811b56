import {
  type CelEnv,
  type CelFunc,
  type CelList,
  CelScalar,
  type CelValue,
  celEnv,
  celFunc,
  celList,
  celMethod,
  isCelError,
  isCelList,
  isCelMap,
  listType,
  mapType,
} from "@bufbuild/cel";
import { arithmetic } from "./arithmetic";
import { calendar } from "./calendar";
import { encodings } from "./encodings";
import { listFunctions } from "./lists";
import { mathFunctions } from "./math";
import { COST_LIMIT, meter } from "./meter";
import { numbersFromText } from "./numbers";
import { parsers } from "./parsers";
import { matchEffort, matchesPattern } from "./pattern";
import { callStandard, standardFunctions } from "./standard";
import { stringMethods } from "./strings";

const FORMAT_CLAUSE_COST = 200;
const SHORT_PART = 32;
const COMPARISONS_PER_UNIT = 512;

function join(list: CelList, separator = ""): string {
  meter.spendOnAll(list);
  meter.allowSize(list.size * separator.length);
  return Array.from(list, (item) => callStandard("string", undefined, [item])).join(separator);
}

/** `%f` and `%e` take whole numbers too. */
function format(text: string, args: CelList): CelValue {
  meter.spendOnAll(args);
  meter.spend(args.size * FORMAT_CLAUSE_COST);
  const fitted = [...args];
  let next = 0;
  const pattern = text.replace(/%(?:%|(?:\.(\d*))?(.))/g, (clause, precision = "6", verb) => {
    const index = verb === undefined ? -1 : next++;
    const arg = fitted[index];
    if (typeof arg !== "bigint" || (verb !== "f" && verb !== "e")) return clause;
    // As a double, a long one would lose digits.
    if (verb === "f") return `%d${(0).toFixed(Number(precision)).slice(1)}`;
    fitted[index] = Number(arg);
    return clause;
  });
  return callStandard("format", pattern, [celList(fitted)]);
}

function matches(text: string, pattern: string): boolean {
  meter.spend(matchEffort(text, pattern) * COST_LIMIT);
  return matchesPattern(text, pattern);
}

/** Stand-ins for functions whose time or result the library leaves unbounded. */
function bounded(): CelFunc[] {
  const { BOOL, DYN, STRING } = CelScalar;
  const LIST = listType(DYN);
  return [
    celFunc("_+_", [LIST, LIST], LIST, (left, right) => {
      meter.spend(left.size + right.size);
      return [...left, ...right];
    }),
    // The library takes a key whose value is null for a missing one.
    celFunc("@in", [STRING, mapType(DYN, DYN)], BOOL, (key, map) => map.get(key) !== undefined),
    celFunc("matches", [STRING, STRING], BOOL, matches),
    celMethod("matches", STRING, [STRING], BOOL, function (pattern) {
      return matches(this, pattern);
    }),
    celMethod("join", LIST, [], STRING, function () {
      return join(this);
    }),
    celMethod("join", LIST, [STRING], STRING, function (separator) {
      return join(this, separator);
    }),
    celMethod("format", STRING, [LIST], DYN, function (args) {
      return format(this, args);
    }),
  ];
}

/** What `meterLoops` writes into an expression. No author can spell these names. */
function loopHooks(): CelFunc[] {
  const { DYN, INT } = CelScalar;
  const growing = new WeakMap<CelList, CelValue[]>();
  return [
    celFunc("@range", [DYN], DYN, (range) => {
      if (isCelList(range) || isCelMap(range)) meter.spend(range.size / 8);
      return range;
    }),
    celFunc("@turn", [DYN, INT], DYN, (goOn, cost) => {
      meter.spend(Number(cost));
      return goOn;
    }),
    // The library chains a list for each item, which is quadratic and overflows the stack on a few thousand.
    celFunc("@append", [listType(DYN), listType(DYN)], DYN, (soFar, more) => {
      const items = growing.get(soFar);
      if (items) {
        items.push(...more);
        return soFar;
      }
      const first = [...more];
      const list = celList(first);
      growing.set(list, first);
      return list;
    }),
  ];
}

function payForComparing(name: string, [left, right]: CelValue[]): void {
  const isNested = (value: CelValue | undefined): boolean => isCelList(value) || isCelMap(value);
  if (name === "@in" && isCelList(right)) meter.spendOnAll(right);
  else if ((name === "_==_" || name === "_!=_") && isNested(left) && isNested(right)) meter.spendOnAll(left ?? null);
}

/** A search for a long part may compare most of it at every place in the text. */
function payForSearching(text: CelValue | undefined, part: CelValue | undefined): void {
  if (typeof text !== "string" || typeof part !== "string" || part.length <= SHORT_PART) return;
  meter.spend((Math.max(0, text.length - part.length) * (part.length - SHORT_PART)) / COMPARISONS_PER_UNIT);
}

/** The same function, paying for the size of what it takes and gives. */
function metered(func: CelFunc): CelFunc {
  const slowness = /^(lowerAscii|upperAscii|strings\.quote|format|size|split|reverse|(url|base64|markdown)\..*)$/.test(
    func.name,
  )
    ? 1 / 8
    : 0;
  const searches = /^(contains|indexOf|lastIndexOf|split|replace)$/.test(func.name);
  function call(this: CelValue | undefined, ...args: CelValue[]): CelValue {
    for (const value of [this, ...args]) {
      meter.spendOnText(value);
      if (typeof value === "string") meter.spend(value.length * slowness);
    }
    payForComparing(func.name, args);
    if (searches) payForSearching(this, args[0]);
    const result = func.call(0, this, args) ?? null;
    if (isCelError(result)) throw result;
    meter.spendOnText(result);
    return result;
  }
  return func.target
    ? celMethod(func.name, func.target, func.arguments, CelScalar.DYN, call)
    : celFunc(func.name, func.arguments, CelScalar.DYN, call);
}

let environment: CelEnv | undefined;

/** A later function replaces an earlier one of the same signature. */
export function templateEnv(): CelEnv {
  if (environment) return environment;
  const paying = [...standardFunctions(), ...calendar(), ...numbersFromText(), ...stringMethods(), ...bounded()];
  paying.push(...listFunctions(), ...mathFunctions(), ...encodings(), ...parsers());
  environment = celEnv({
    funcs: [...paying.map(metered), ...arithmetic(), ...loopHooks()],
  });
  return environment;
}
