import { type CardView, earlierTryOf, parseJson, stringifyJson } from "@loopgate/spec";
import { type ReactNode, useEffect } from "react";
import { useOperation } from "../../api/queries";
import { blanksOf, expressionsIn } from "../compose/simulation/blanks";
import { useMadeUp } from "../compose/simulation/use-made-up";
import { changeDraft } from "./draft";

/** For a call whose reply was lost: a field for each part of it that later steps read. What is typed goes into the draft. */
export function useOutputForm(card: CardView): ReactNode {
  const enabled = card.kind === "uncertain" || earlierTryOf(card)?.outcome === "unknown";
  const loop = useOperation("get_loop", { loop_id: card.loop_id ?? "" }, { enabled }).data;
  const run = useOperation("find_case", { case_id: card.case_id ?? "" }, { enabled }).data;
  const step = run?.steps.find(({ card_id }) => card_id === card.card_id);
  const blanks = enabled && loop && step ? blanksOf(`steps.${step.id}.output`, expressionsIn(loop.spec.nodes)) : [];
  const form = useMadeUp(
    blanks.map(({ path }) => ({ path })),
    "Its answer",
  );
  const typed = form.isBlank ? undefined : stringifyJson(form.value);
  useEffect(() => changeDraft(card, { output: typed === undefined ? undefined : parseJson(typed) }), [card, typed]);
  return (
    blanks.length > 0 && (
      <fieldset className="grid min-w-0 grid-cols-1 gap-3 rounded-xl border p-3">
        <legend className="px-1 font-medium text-sm">If it took effect, what did it give back?</legend>
        <p className="text-muted text-sm">
          Later steps read this, and may fail without it. Copy it from the other service. Put a number in quotes to make
          it text.
        </p>
        {form.controls}
      </fieldset>
    )
  );
}
