import { type CelResult, type CelValue, parse, plan } from "@bufbuild/cel";
import { charge } from "../../quota";
import { memoize } from "../memoize";
import { shorten } from "../words";
import { completeGuards, depthOf, meterLoops } from "./ast";
import { ExpressionError } from "./error";
import { templateEnv } from "./functions";
import { expandMacros } from "./macros";
import { splitTemplates } from "./syntax";
import { type Uses, usesOf } from "./uses";

// The library recurses, and what compose accepts must not overflow a worker's stack later.
const MAX_DEPTH = 1_000;
const COST_PER_CHARACTER = 10;

export interface Expression extends Uses {
  source: string;
  run(names: Record<string, CelValue>): CelResult;
}

export const compileExpression = /* @__PURE__ */ memoize(10_000, (source): Expression => {
  if (source === "") throw new ExpressionError("{{ }} is empty. Put an expression in it, such as {{ inputs.name }}.");
  charge(COST_PER_CHARACTER * source.length);
  try {
    const { expr } = parse(source);
    if (!expr) throw new Error("it holds no expression");
    if (depthOf(expr) > MAX_DEPTH) throw new RangeError();
    const uses = usesOf(expr);
    expandMacros(expr);
    completeGuards(expr);
    meterLoops(expr);
    return { source, ...uses, run: plan(templateEnv(), expr) };
  } catch (error) {
    const cause =
      error instanceof RangeError
        ? "it chains too many operations"
        : (error as Error).message.replace(/^<input>:\d+:(\d+):/, "at character $1,");
    throw new ExpressionError(
      `{{ ${shorten(source)} }} does not parse: ${shorten(cause, 160)}. Write a CEL expression, such as {{ inputs.n > 1 }}.`,
    );
  }
});

/** A text's literal parts and expressions, in order. */
export const compileText = /* @__PURE__ */ memoize(10_000, (text): (string | Expression)[] =>
  splitTemplates(text).map((piece) => ("text" in piece ? piece.text : compileExpression(piece.expression))),
);
