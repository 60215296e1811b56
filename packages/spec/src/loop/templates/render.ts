import { type CelValue, isCelError } from "@bufbuild/cel";
import { type Json, type JsonObject, stringifyJson } from "../../json";
import { storable, storableText } from "../values/storable";
import { shorten } from "../words";
import { compileText, type Expression } from "./compile";
import { toCel, toJson } from "./convert";
import { ExpressionError } from "./error";
import { meter } from "./meter";
import { hasTemplate, holdsTemplate } from "./syntax";

/** What a template can read. All of it is plain JSON, and only the fields that are read are touched. */
export interface Scope {
  inputs: JsonObject;
  steps: Record<string, { output: Json; status: string | null; error: object | null; visits: number }>;
  trigger: object | null;
  case: object | null;
  item?: Json;
  index?: number;
  event?: Json;
}

type Names = Record<string, CelValue>;

/** Expands the templates in every string of a value. A string that is exactly one template keeps its result's type. */
export function render(value: Json, scope: Scope): Json {
  if (!holdsTemplate(value)) return value;
  const names = begin(scope);
  const expand = (inner: Json): Json => {
    if (typeof inner === "string") return expandText(inner, names);
    if (typeof inner !== "object" || inner === null) return inner;
    if (Array.isArray(inner)) return inner.map(expand);
    return Object.fromEntries(Object.entries(inner).map(([key, field]) => [key, expand(field)]));
  };
  return storable(expand(value));
}

/** Like `render`, but always text: a result that is no string is written as JSON. */
export function renderText(text: string, scope: Scope): string {
  return hasTemplate(text) ? storableText(textOf(expandText(text, begin(scope)))) : text;
}

function begin(scope: Scope): Names {
  meter.reset();
  const names: Names = Object.create(null);
  for (const name of ["inputs", "steps", "trigger", "case", "item", "index", "event"] as const) {
    if (scope[name] !== undefined) names[name] = toCel(scope[name] as Json);
  }
  return names;
}

function expandText(text: string, names: Names): Json {
  if (!hasTemplate(text)) return text;
  const parts = compileText(text).map((part) => (typeof part === "string" ? part : evaluate(part, names)));
  return parts.length === 1 ? (parts[0] ?? null) : parts.map(textOf).join("");
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : stringifyJson(value);
}

function evaluate(expression: Expression, names: Names): Json {
  try {
    const result = withoutStackTraces(() => expression.run(names));
    if (meter.failure) throw new Error(meter.failure);
    if (isCelError(result)) throw result;
    return toJson(result);
  } catch (error) {
    throw new ExpressionError(
      `{{ ${shorten(expression.source)} }} failed: ${explain((error as Error).message, expression)}.`,
    );
  }
}

/** CEL makes an Error for each missing field, and a loop over many would spend its time collecting stacks. */
function withoutStackTraces<T>(work: () => T): T {
  const errors = Error as { stackTraceLimit?: number };
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    errors.stackTraceLimit = limit;
  }
}

function missingField(field: string, { paths }: Expression): string {
  const [path, ...others] = new Set(paths.filter((names) => names.includes(field, 1)).map((names) => names.join(".")));
  const guarded = path && others.length === 0 && /^\w+(\.[a-z_]\w*)+$/i.test(path) ? shorten(path) : "";
  return `there is no field "${field}". If it may be missing, test it with has(${guarded})`;
}

function explain(cause: string, expression: Expression): string {
  return shorten(cause, 300)
    .replace(/^field not found: (.*)/, (_whole, field: string) => missingField(field, expression))
    .replace(/^index (\S+) out of bounds \[0, -1\)/, "there is no item at index $1")
    .replace(/^unsupported input undefined/, "an index must be a whole number")
    .replace(/^unresolved attribute/, "it uses a name that is not in scope here")
    .replace(/^found no matching overload for '?[_@]?(.+?)_?'? applied to '(.*)'/, "$1 does not work on $2")
    .replace(/\.$/, "");
}
