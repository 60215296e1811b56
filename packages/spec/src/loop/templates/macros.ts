// The library's parser knows only CEL's standard macros, and leaves ours as plain calls.
import { type Call, call, constant, type Expr, identifier, list, mapped, nodesOf } from "./ast";
import { functionGuide } from "./guide";

const NAMESPACE = /^(base64|cel|csv|feed|json|lists|markdown|math|strings|url|xml)$/i;

/** A name that a call gives to a value, or to each item of one, for use in its body. */
export interface Binding {
  variable: string;
  source: Expr;
  body: Expr;
  isLoop: boolean;
}

/** In `math.abs(x)`, "math" is a part of the function's name and no value. In `url.size()` it may be a `bound` name. */
export function calleeOf(
  { function: own, target, args }: Call,
  bound: readonly string[] = [],
): { name: string; target?: Expr | undefined; operands: Expr[] } {
  const prefix = nameOf(target) ?? "";
  const name = `${prefix}.${own}`;
  const isQualified = NAMESPACE.test(prefix) && (!bound.includes(prefix) || functionGuide().has(name));
  return isQualified ? { name, operands: args } : { name: own, target, operands: target ? [target, ...args] : args };
}

function nameOf(expr: Expr | undefined): string | undefined {
  return expr?.exprKind.case === "identExpr" ? expr.exprKind.value.name : undefined;
}

export function bindingOf({ function: name, target, args }: Call): Binding | undefined {
  const [first, second, third] = args;
  const variable = nameOf(first);
  if (!variable || !target || !second) return undefined;
  if (name === "bind" && nameOf(target) === "cel" && third && args.length === 3) {
    return { variable, source: second, body: third, isLoop: false };
  }
  const isByKey = (name === "sortBy" || name === "groupBy") && args.length === 2;
  return isByKey ? { variable, source: target, body: second, isLoop: true } : undefined;
}

function expansionOf(written: Call): Expr | undefined {
  const binding = bindingOf(written);
  if (binding) {
    const { variable, source, body, isLoop } = binding;
    return isLoop
      ? call(`@${written.function}`, mapped(source, variable, list(body, identifier(variable))))
      : call("_[_]", mapped(list(source), variable, body), constant(0));
  }
  const { name } = calleeOf(written);
  const takesMany = (name === "math.least" || name === "math.greatest") && written.args.length > 1;
  return takesMany ? call(name, list(...written.args)) : undefined;
}

/** Rewrites our macros in place, as loops and calls that the library can run. */
export function expandMacros(root: Expr): void {
  for (const node of nodesOf(root)) {
    const expansion = node.exprKind.case === "callExpr" && expansionOf(node.exprKind.value);
    if (expansion) node.exprKind = expansion.exprKind;
  }
}
