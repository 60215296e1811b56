import { parse, unparse } from "@bufbuild/cel";
import { type Json, stringifyJson } from "../../json";
import { memoize } from "../memoize";
import { childrenOf, type Expr } from "../templates/ast";
import { bindingOf, calleeOf } from "../templates/macros";
import { hasTemplate, splitTemplates } from "../templates/syntax";

export type Scalar = null | boolean | number | string;

/** What a name stands for: a key that outlasts renaming, and the steps, inputs or items whose values it holds. */
export interface Meaning {
  key: string;
  sources: string[];
}

/** A value of a spec with its templates parsed, so that spacing, quoting and brackets no longer matter. */
export type Term =
  | { value: Scalar; spelling?: string }
  | { path: string[]; meaning?: Meaning }
  | { op: string; args: Term[]; written(): string };

export function termOf(value: Json): Term {
  const written = (): string => stringifyJson(value);
  if (typeof value === "string" && hasTemplate(value)) return textTerm(value);
  if (typeof value === "bigint") return { op: String(value), args: [], written };
  if (typeof value !== "object" || value === null) return { value };
  if (Array.isArray(value)) return { op: "list", args: value.map(termOf), written };
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return { op: "object", args: entries.flatMap(([key, inner]) => [{ value: key }, termOf(inner)]), written };
}

function textTerm(text: string): Term {
  try {
    const parts = splitTemplates(text).map((piece) =>
      "text" in piece ? { value: piece.text } : expressionTerm(piece.expression),
    );
    return parts.length === 1 && parts[0] ? parts[0] : { op: "text", args: parts, written: () => JSON.stringify(text) };
  } catch {
    // Compose has parsed every real template. These braces are in prose, such as a form field's description.
    return { value: text };
  }
}

const expressionTerm = /* @__PURE__ */ memoize(10_000, (source): Term => {
  const parsed = parse(source);
  const convert = (given: Expr, bound: readonly string[]): Term => {
    // The parser expands `filter`, `has` and their kin, and keeps each call as it was written.
    const macro = parsed.sourceInfo?.macroCalls[String(given.id)];
    const expr = macro ?? given;
    const { case: kind, value } = expr.exprKind;
    const written = (): string => `{{ ${unparse({ ...parsed, expr: given })} }}`;
    if (kind === "constExpr") return constantTerm(value.constantKind, written);
    if (kind === "identExpr") {
      return bound.includes(value.name) ? { op: `var ${value.name}`, args: [], written } : { path: [value.name] };
    }
    const binding = kind === "callExpr" && bindingOf(value);
    if (binding) {
      const inner = [...bound, binding.variable];
      const args = [
        convert(binding.source, bound),
        ...[value.args[0] as Expr, binding.body].map((part) => convert(part, inner)),
      ];
      return { op: value.function, args, written };
    }
    const callee = kind === "callExpr" ? calleeOf(value, bound) : undefined;
    const variable = macro && kind === "callExpr" && value.target ? value.args[0]?.exprKind : undefined;
    const inner = variable?.case === "identExpr" ? [...bound, variable.value.name] : bound;
    const args = (callee?.operands ?? childrenOf(expr)).map((child, index) =>
      convert(child, index === 0 ? bound : inner),
    );
    const [first, second] = args;
    if (kind === "selectExpr") {
      const op = `${value.testOnly ? "has" : ""}.${value.field}`;
      return first && "path" in first && !value.testOnly
        ? { path: [...first.path, value.field] }
        : { op, args, written };
    }
    if (kind === "structExpr") return { op: `{${value.messageName}}`, args, written };
    if (kind !== "callExpr") return { op: kind === "listExpr" ? "list" : written(), args, written };
    if (value.function === "_[_]" && first && "path" in first && second && "value" in second) {
      if (typeof second.value === "string") return { path: [...first.path, second.value] };
    }
    return { op: callee?.name ?? value.function, args, written };
  };
  return convert(parsed.expr, []);
});

type Constant = Extract<Expr["exprKind"], { case: "constExpr" }>["value"]["constantKind"];

function constantTerm({ case: kind, value }: Constant, written: () => string): Term {
  if (kind === "nullValue") return { value: null };
  if (kind === "boolValue" || kind === "stringValue") return { value };
  // 1.0 and 1 are one number, but type() can tell them apart.
  if (kind === "doubleValue") return { value, ...(Number.isInteger(value) && { spelling: `${value}.0` }) };
  if (kind === "int64Value" && Number.isSafeInteger(Number(value))) return { value: Number(value) };
  return { op: written(), args: [], written };
}

/** `isCounted` says that only the size of the value is used. */
export type Names = (path: string[], isCounted: boolean) => Meaning;

/** The term with the meaning of each name in it. */
export function resolve(term: Term, names: Names, isCounted = false): Term {
  if ("path" in term) return { path: term.path, meaning: names(term.path, isCounted) };
  return "op" in term ? { ...term, args: term.args.map((arg) => resolve(arg, names, term.op === "size")) } : term;
}

/** Two terms with one key have the same value whenever their sources do. */
export function keyOf(term: Term): string {
  if ("value" in term) return term.spelling ?? JSON.stringify(term.value);
  if ("path" in term) return `<${term.meaning?.key ?? JSON.stringify(term.path)}>`;
  return `${term.op}(${term.args.map(keyOf).join()})`;
}

export function pathsIn(term: Term): Extract<Term, { path: unknown }>[] {
  if ("path" in term) return [term];
  return "op" in term ? term.args.flatMap(pathsIn) : [];
}

export function sourcesOf(...terms: Term[]): string[] {
  return [...new Set(terms.flatMap(pathsIn).flatMap(({ meaning }) => meaning?.sources ?? []))];
}

/** The arguments of a term, if it applies one of these operators. */
export function argsOf(term: Term | undefined, ...ops: string[]): Term[] | undefined {
  return term && "op" in term && ops.includes(term.op) ? term.args : undefined;
}
