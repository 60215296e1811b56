import { parse, unparse } from "@bufbuild/cel";
import type { Json } from "../../json";
import { memoize } from "../memoize";
import { childrenOf, type Expr } from "./ast";
import { compileText } from "./compile";
import { type Binding, bindingOf, calleeOf } from "./macros";
import { hasTemplate, splitTemplates } from "./syntax";

/** Two values that a template sets against each other. Each side can be rendered in the template's scope. */
export interface Comparison {
  left: Json;
  right: Json;
  /** `right` is a pattern for `left`. */
  isPattern?: boolean;
}

type Pair = [left: Expr, right: Expr | true];

const COMPARING = /^(_(<|<=|>|>=|==|!=)_|@in|contains|startsWith|endsWith|matches)$/;
const LOGICAL = /^(_&&_|_\|\|_|!_)$/;

function templatesIn(value: Json): string[] {
  if (typeof value === "string") return hasTemplate(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(templatesIn) : [];
}

/** What a value's templates read, as far as it is spelled out: `["steps", "order", "output"]`. */
export function pathsRead(value: Json): string[][] {
  return templatesIn(value).flatMap((text) =>
    compileText(text).flatMap((part) => (typeof part === "string" ? [] : part.paths)),
  );
}

/** The comparisons in a value's templates. One inside `filter` or its kin is about the list's first item. */
export function comparisonsIn(value: Json): Comparison[] {
  return templatesIn(value).flatMap((text) =>
    splitTemplates(text).flatMap((piece) => ("text" in piece ? [] : analyse(piece.expression).comparisons)),
  );
}

/** The text with its expressions spaced and quoted in one way. */
export function respaced(text: string): string {
  if (!hasTemplate(text)) return text;
  const pieces = splitTemplates(text);
  return pieces.map((piece) => ("text" in piece ? piece.text : `{{ ${analyse(piece.expression).source} }}`)).join("");
}

const analyse = /* @__PURE__ */ memoize(10_000, (written): { source: string; comparisons: Comparison[] } => {
  const parsed = parse(written);
  const sourceOf = (expr: Expr | undefined): string => unparse({ ...parsed, expr });
  const comparisons: Comparison[] = [];

  /** `within` makes the source of a part stand alone, by binding the variables of the loops around it. */
  const visit = (expr: Expr, within: (source: string) => string): void => {
    const { case: kind, value } = expr.exprKind;
    const binding = bindingIn(expr);
    if (binding) {
      const { variable, source, body, isLoop } = binding;
      const first = `[(${sourceOf(source)})${isLoop ? "[0]" : ""}]`;
      visit(source, within);
      visit(body, (part) => within(part.includes(variable) ? `${first}.map(${variable}, ${part})[0]` : part));
      return;
    }
    const template = (side: Expr | true): Json => side === true || `{{ ${within(sourceOf(side))} }}`;
    for (const [left, right] of pairsOf(expr, expr === parsed.expr)) {
      const isPattern = kind === "callExpr" && value.function === "matches";
      comparisons.push({ left: template(left), right: template(right), ...(isPattern && { isPattern }) });
    }
    for (const child of childrenOf(expr)) visit(child, within);
  };

  if (parsed.expr) visit(parsed.expr, (source) => source);
  return { source: sourceOf(parsed.expr), comparisons };
});

function bindingIn({ exprKind: { case: kind, value } }: Expr): Binding | undefined {
  if (kind === "callExpr") return bindingOf(value);
  if (kind !== "comprehensionExpr" || !value.iterRange || !value.loopStep) return undefined;
  return { variable: value.iterVar, source: value.iterRange, body: value.loopStep, isLoop: true };
}

function pairsOf(expr: Expr, isWhole: boolean): Pair[] {
  const { case: kind, value } = expr.exprKind;
  if (kind === "listExpr") return withNumbers(value.elements);
  if (kind !== "callExpr") return [];
  return isWhole && LOGICAL.test(value.function)
    ? [[expr, true]]
    : pairsOfCall(value.function, calleeOf(value).operands);
}

function pairsOfCall(name: string, operands: Expr[]): Pair[] {
  const [first, second] = operands;
  if (!first || !second) return [];
  if (COMPARING.test(name)) return [[first, second]];
  if (name === "_?_:_") return [[first, true]];
  if (name === "_[_]") return first.exprKind.case === "structExpr" ? [[second, first]] : [];
  return /^[a-z]/i.test(name) ? withNumbers(operands) : [];
}

/** A number beside another value, as in `min(amount, 100)`, may be a bound for it. */
function withNumbers(operands: Expr[]): Pair[] {
  const other = operands.find(({ exprKind }) => exprKind.case !== "constExpr");
  return operands.flatMap((operand): Pair[] => {
    const { case: kind, value } = operand.exprKind;
    const isNumber = kind === "constExpr" && /^(int64|double)Value$/.test(value.constantKind.case ?? "");
    return other && isNumber ? [[other, operand]] : [];
  });
}
