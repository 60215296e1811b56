import { canonicalJson, type Input, type Json, type JsonObject, type LoopView, stringifyJson } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeProblem, problemsIn } from "../../api/errors";
import { useChange, useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { useValuesForm } from "../../ui/values-form";
import { useOperateBar } from "./state";

export function whyNotNow({ status, open_cases, spec }: LoopView): string | null {
  if (status === "paused") return "The loop is paused. Resume it first.";
  if (open_cases < spec.budget.max_open_cases) return null;
  return `The loop has ${countOf(open_cases, "open case")}, which is all it has room for. Let one end, or cancel it.`;
}

export function RunNow({ loop }: { loop: LoopView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Play} blocked={useOperateBar() ?? whyNotNow(loop)} onClick={() => setOpen(true)}>
        Run now
      </Button>
      {isOpen && <RunDialog loop={loop} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A default that is a template is left for the gateway to work out. */
export function plainDefaults(inputs: Input[]): JsonObject {
  const plain = inputs.filter((input) => input.default !== undefined && !stringifyJson(input.default).includes("{{"));
  return Object.fromEntries(plain.map((input) => [input.name, input.default ?? null]));
}

const READS_DELIVERY = /\btrigger\.(body|headers)\b/;

/** A default that reads the delivery, and does not guard against its absence, has nothing to read here. */
function askedByHand(input: Input): Input {
  const source = stringifyJson(input.default ?? null);
  const needsDelivery = source.includes("{{") && READS_DELIVERY.test(source) && !/\bhas\(|\b(in|source)\b/.test(source);
  return needsDelivery ? { ...input, required: true, default: undefined } : input;
}

/** The gateway's words for a default that failed are its author's business. */
function withoutTemplates(error: Error | null): Error | null {
  const problems = problemsIn(error).map(({ path, message }) =>
    describeProblem({
      path,
      message: message.startsWith("Its default") ? "Give it a value, for a run by hand." : message,
    }),
  );
  return problems.length > 0 ? new Error(problems.join(" ")) : error;
}

function RunDialog({
  loop: { loop_id, name, rollout, spec },
  onClose,
}: {
  loop: LoopView;
  onClose(): void;
}): ReactNode {
  const navigate = useNavigate();
  // The page may be out of date, and this dialog says whether the changes will be real.
  const isFresh = useOperation("get_loop", { loop_id }, { refetchOnMount: "always" }).isFetchedAfterMount;
  const defaults = plainDefaults(spec.inputs);
  const form = useValuesForm(spec.inputs.map(askedByHand), defaults);
  const start = useChange("start_case", {
    onSuccess: ({ case_id }) => navigate({ to: "/cases/$case_id", params: { case_id } }),
  });
  const submit = (): void => {
    const inputs = form.read();
    // A default that was left alone stays one, so that a replay feels a change to it.
    const isTyped = ([input, value]: [string, Json]): boolean =>
      canonicalJson(value) !== canonicalJson(defaults[input]);
    if (inputs) start.mutate({ loop_id, inputs: Object.fromEntries(Object.entries(inputs).filter(isTyped)) });
  };
  return (
    <FormDialog
      title={`Run “${name}” now`}
      description={
        rollout === "shadow"
          ? "It is in shadow, so every change will be held back."
          : "It is active, so its changes will be real."
      }
      submitLabel="Start the case"
      busy={start.isPending || !isFresh}
      error={withoutTemplates(start.error)}
      onSubmit={submit}
      onClose={onClose}
    >
      {READS_DELIVERY.test(stringifyJson(spec.nodes)) && (
        <Notice tone="warn">
          Its steps read the webhook delivery that starts a case. A run by hand has none, so they may fail.
        </Notice>
      )}
      {form.controls}
    </FormDialog>
  );
}
