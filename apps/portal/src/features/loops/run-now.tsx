import { canonicalJson, type Input, type Json, type JsonObject, type LoopView, stringifyJson } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../api/queries";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { useValuesForm } from "../../ui/values-form";
import { useOperateBar } from "./state";

function whyNotNow({ status, open_cases, spec }: LoopView): string | null {
  if (status === "paused") return "It is paused. Resume it first.";
  if (open_cases < spec.budget.max_open_cases) return null;
  return `It has ${countOf(open_cases, "open case")}, which is all it has room for. Let one end, or cancel it.`;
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

function RunDialog({
  loop: { loop_id, name, rollout, spec },
  onClose,
}: {
  loop: LoopView;
  onClose(): void;
}): ReactNode {
  const navigate = useNavigate();
  const defaults = plainDefaults(spec.inputs);
  const form = useValuesForm(spec.inputs, defaults);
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
      busy={start.isPending}
      error={start.error}
      onSubmit={submit}
      onClose={onClose}
    >
      {form.controls}
    </FormDialog>
  );
}
