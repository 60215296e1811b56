import { specLimits } from "../limits";
import { type Call, childrenOf, type Expr } from "./ast";
import { bindingOf, calleeOf } from "./macros";

/** What an expression refers to, found without running it. */
export interface Uses {
  /** Each name with the fields read from it, as far as they are spelled out: `["steps", "order", "output"]`. */
  paths: string[][];
  calls: CallUse[];
}

export interface CallUse {
  name: string;
  isMethod: boolean;
  argCount: number;
}

export function usesOf(root: Expr): Uses {
  const uses: Uses = { paths: [], calls: [] };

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
    } else if (kind === "callExpr") {
      visitCall(value, bound);
    } else {
      if (kind === "structExpr" && value.messageName) uses.paths.push([value.messageName]);
      for (const child of childrenOf(expr)) visit(child, bound);
    }
  };

  const visitCall = (call: Call, bound: readonly string[]): void => {
    const binding = bindingOf(call);
    if (binding) {
      visit(binding.source, bound);
      visit(binding.body, [...bound, binding.variable]);
      return;
    }
    const { name, target, operands } = calleeOf(call, bound);
    if (/^[a-z]/i.test(name)) uses.calls.push({ name, isMethod: target !== undefined, argCount: call.args.length });
    for (const operand of operands) visit(operand, bound);
  };

  visit(root, []);
  return uses;
}

function literalText(expr: Expr | undefined): string | undefined {
  const constant = expr?.exprKind.case === "constExpr" ? expr.exprKind.value.constantKind : undefined;
  return constant?.case === "stringValue" ? constant.value : undefined;
}
