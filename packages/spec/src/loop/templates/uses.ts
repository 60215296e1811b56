import { specLimits } from "../limits";
import { childrenOf, type Expr } from "./ast";

/** What an expression refers to, found without running it. */
export interface Uses {
  /** Each name with the fields read from it, as far as they are spelled out: `["steps", "order", "output"]`. */
  paths: string[][];
  functions: string[];
}

export function usesOf(root: Expr): Uses {
  const uses: Uses = { paths: [], functions: [] };

  /** `fields` are those that the enclosing expression reads from this one. */
  const visit = (expr: Expr | undefined, bound: readonly string[], fields: string[] = []): void => {
    if (!expr) return;
    // No value is this deep, and the library plans such a chain in quadratic time.
    if (fields.length > specLimits.jsonDepth * 2) throw new RangeError();
    const { case: kind, value } = expr.exprKind;
    const key = kind === "callExpr" && value.function === "_[_]" ? literalText(value.args[1]) : undefined;
    if (kind === "identExpr") {
      if (!bound.includes(value.name)) uses.paths.push([value.name, ...fields]);
    } else if (kind === "selectExpr") {
      visit(value.operand, bound, [value.field, ...fields]);
    } else if (kind === "callExpr" && key !== undefined) {
      visit(value.args[0], bound, [key, ...fields]);
    } else if (kind === "comprehensionExpr") {
      visit(value.iterRange, bound);
      visit(value.loopStep, [...bound, value.iterVar, value.accuVar]);
    } else if (kind === "callExpr" && value.function === "quote") {
      // In `strings.quote(x)`, "strings" is part of the function's name.
      for (const arg of value.args) visit(arg, bound);
    } else {
      if (kind === "callExpr" && /^[a-z]/i.test(value.function)) uses.functions.push(value.function);
      if (kind === "structExpr" && value.messageName) uses.paths.push([value.messageName]);
      for (const child of childrenOf(expr)) visit(child, bound);
    }
  };

  visit(root, []);
  return uses;
}

function literalText(expr: Expr | undefined): string | undefined {
  const constant = expr?.exprKind.case === "constExpr" ? expr.exprKind.value.constantKind : undefined;
  return constant?.case === "stringValue" ? constant.value : undefined;
}
