import type { parse } from "@bufbuild/cel";

export type Expr = NonNullable<ReturnType<typeof parse>["expr"]>;
export type Call = Extract<Expr["exprKind"], { case: "callExpr" }>["value"];

export function childrenOf({ exprKind: { case: kind, value } }: Expr): Expr[] {
  const present = (...all: (Expr | undefined)[]): Expr[] => all.filter((expr) => expr !== undefined);
  switch (kind) {
    case "selectExpr":
      return present(value.operand);
    case "callExpr":
      return present(value.target, ...value.args);
    case "listExpr":
      return value.elements;
    case "structExpr":
      return value.entries.flatMap(({ keyKind, value: inner }) =>
        present(keyKind.case === "mapKey" ? keyKind.value : undefined, inner),
      );
    case "comprehensionExpr":
      return present(value.iterRange, value.accuInit, value.loopCondition, value.loopStep, value.result);
    default:
      return [];
  }
}

function exprOf(exprKind: Expr["exprKind"]): Expr {
  return { $typeName: "cel.expr.Expr", id: 0n, exprKind };
}

export function call(name: string, ...args: Expr[]): Expr {
  return exprOf({ case: "callExpr", value: { $typeName: "cel.expr.Expr.Call", function: name, args } });
}

export function constant(value: number | boolean): Expr {
  const constantKind =
    typeof value === "number"
      ? ({ case: "int64Value", value: BigInt(value) } as const)
      : ({ case: "boolValue", value } as const);
  return exprOf({ case: "constExpr", value: { $typeName: "cel.expr.Constant", constantKind } });
}

export function identifier(name: string): Expr {
  return exprOf({ case: "identExpr", value: { $typeName: "cel.expr.Expr.Ident", name } });
}

export function list(...elements: Expr[]): Expr {
  return exprOf({ case: "listExpr", value: { $typeName: "cel.expr.Expr.CreateList", elements, optionalIndices: [] } });
}

/** What the parser makes of `range.map(variable, body)`. */
export function mapped(range: Expr, variable: string, body: Expr): Expr {
  return exprOf({
    case: "comprehensionExpr",
    value: {
      $typeName: "cel.expr.Expr.Comprehension",
      iterVar: variable,
      iterVar2: "",
      iterRange: range,
      accuVar: "@result",
      accuInit: list(),
      loopCondition: constant(true),
      loopStep: call("_+_", identifier("@result"), list(body)),
      result: identifier("@result"),
    },
  });
}

export function depthOf(root: Expr): number {
  let depth = 0;
  for (let level = [root]; level.length > 0; level = level.flatMap(childrenOf)) depth += 1;
  return depth;
}

export function nodesOf(root: Expr): Expr[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...childrenOf(node));
  return nodes;
}

function select(operand: Expr, field: string, testOnly: boolean): Expr {
  return exprOf({ case: "selectExpr", value: { $typeName: "cel.expr.Expr.Select", operand, field, testOnly } });
}

/** `a`, `a.b`, `a['b']` or `a[0]`: what costs next to nothing to evaluate again. */
function isPlainPath({ exprKind: { case: kind, value } }: Expr): boolean {
  if (kind === "selectExpr") return !value.testOnly && value.operand !== undefined && isPlainPath(value.operand);
  if (kind !== "callExpr") return kind === "identExpr";
  const [owner, key] = value.args;
  return value.function === "_[_]" && key?.exprKind.case === "constExpr" && owner !== undefined && isPlainPath(owner);
}

function hasPath(operand: Expr, field: string): Expr {
  const { case: kind, value } = operand.exprKind;
  const test = select(operand, field, true);
  return kind === "selectExpr" && value.operand ? call("_&&_", hasPath(value.operand, value.field), test) : test;
}

/**
 * Rewrites `has` in place, to answer what it is asked for. `has(a.b.c)` is false, and no failure, where `b` is missing.
 * `has(steps.x)` is whether that step has run, though every step is in scope from the start.
 */
export function completeGuards(root: Expr): void {
  const nodes = nodesOf(root);
  const isStepsHidden = nodes.some(
    ({ exprKind }) => exprKind.case === "comprehensionExpr" && exprKind.value.iterVar === "steps",
  );
  for (const node of nodes) {
    const { case: kind, value } = node.exprKind;
    if (kind !== "selectExpr" || !value.testOnly || !value.operand || !isPlainPath(value.operand)) continue;
    const owner = value.operand.exprKind;
    const isStep = owner.case === "identExpr" && owner.value.name === "steps" && !isStepsHidden;
    const guard = isStep
      ? hasPath(select(value.operand, value.field, false), "status")
      : hasPath(value.operand, value.field);
    node.exprKind = guard.exprKind;
  }
}

/** Rewrites `map`, `filter` and their kin in place, so that each turn pays for its body. */
export function meterLoops(root: Expr): void {
  for (const {
    exprKind: { case: kind, value },
  } of nodesOf(root)) {
    if (kind === "callExpr" && value.function === "_+_") {
      const [left, right] = value.args.map((arg) => arg.exprKind);
      if (left?.case === "identExpr" && left.value.name === "@result" && right?.case === "listExpr") {
        value.function = "@append";
      }
    }
    if (kind === "comprehensionExpr" && value.iterRange && value.loopCondition && value.loopStep) {
      value.iterRange = call("@range", value.iterRange);
      value.loopCondition = call("@turn", value.loopCondition, constant(nodesOf(value.loopStep).length + 2));
    }
  }
}
