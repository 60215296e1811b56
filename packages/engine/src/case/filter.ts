import { type CaseTrigger, ExpressionError, type Json, quote, render, type Spec } from "@loopgate/spec";
import { triggerScope } from "./scope";

/** A webhook's templates see only the delivery. A failure is given back, since it is the delivery's and no fault of ours. */
export function renderOver(template: string, trigger: CaseTrigger): Json | ExpressionError {
  try {
    return render(template, { inputs: {}, steps: {}, case: null, trigger: triggerScope(trigger) });
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

export function filterOf({ trigger }: Pick<Spec, "trigger">): string | undefined {
  return "webhook" in trigger ? trigger.webhook.filter : undefined;
}

/** Null if the spec wants this delivery. A filter that cannot tell lets nothing through. */
export function whyFilteredOut(
  spec: Pick<Spec, "trigger">,
  trigger: CaseTrigger,
): { reason: "filtered" | "filter_failed"; detail?: string } | null {
  const filter = filterOf(spec);
  const verdict = filter === undefined || renderOver(filter, trigger);
  if (verdict === true) return null;
  if (verdict === false) return { reason: "filtered" };
  const detail = verdict instanceof Error ? verdict.message : `The filter gave ${quote(verdict)}, not true or false.`;
  return { reason: "filter_failed", detail };
}
