import {
  type Input,
  type InputOf,
  isAbove,
  type PickRow,
  type ProgramNode,
  type Spec,
  type StepView,
} from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { hasContent, isObject, toText } from "../../../lib/values";
import { Button } from "../../../ui/button";
import { JsonView } from "../../../ui/json-view";
import { nodeLooks } from "../../../ui/kinds";
import { useValuesForm } from "../../../ui/values-form";
import { PickList } from "../../cards/pick-list";
import { plainDefaults } from "../../loops/run-now";
import { blanksOf, expressionsIn } from "./blanks";
import { ToolChoice } from "./tool-choice";
import { fieldsOfSchema, useMadeUp } from "./use-made-up";

export type MadeUpResult = NonNullable<InputOf<"loop_simulate">["results"]>[string][number];

interface PromptProps {
  spec: Spec;
  node: ProgramNode;
  step: StepView;
  onChoose(result: MadeUpResult): void;
}

/** Asks the reader what happens at the step where the simulation stopped. */
export function Prompt(props: PromptProps): ReactNode {
  const Form = { answer: Question, result: Call, delivery: Delivery }[nodeLooks[props.node.node].madeUp ?? "result"];
  return (
    <fieldset
      aria-label="What happens next"
      className="grid min-w-0 grid-cols-1 gap-3 rounded-xl border border-accent/40 p-4 ring-4 ring-accent-soft"
    >
      <Form {...props} />
    </fieldset>
  );
}

function Question({ node, step, onChoose }: PromptProps): ReactNode {
  const args = isObject(step.args) ? step.args : {};
  const fields = (args.fields ?? []) as Input[];
  const form = useValuesForm(fields, plainDefaults(fields));
  const rows = args.pick as PickRow[] | undefined;
  const [picked, setPicked] = useState(rows && [...rows.keys()]);
  const approve = (): void => {
    const values = form.read();
    if (values) onChoose({ decision: "approve", values, picked });
  };
  return (
    <>
      <div>
        <p className="text-muted text-xs">A person is asked. What do they say?</p>
        <p className="their-text font-medium">{toText("string", args.question)}</p>
      </div>
      {hasContent(args.details || null) && <JsonView label="Details" value={args.details ?? null} />}
      {rows && <PickList rows={rows} picked={picked ?? []} onPick={setPicked} />}
      {form.controls}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={approve}>
          They approve
        </Button>
        <Button onClick={() => onChoose({ decision: "reject" })}>They reject</Button>
        {"timeout" in node && <Button onClick={() => onChoose({ decision: "timeout" })}>Nobody answers</Button>}
      </div>
    </>
  );
}

function Delivery({ spec, node, onChoose }: PromptProps): ReactNode {
  const read = expressionsIn(spec.nodes).map((expression) => expression.replaceAll(`steps.${node.id}.output`, "event"));
  const body = useMadeUp(blanksOf("event.body", read), "Its body");
  return (
    <>
      <p className="font-medium">It waits for a delivery with its key. What comes?</p>
      {body.controls}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => onChoose({ output: { body: body.value } })}>
          This delivery
        </Button>
        <Button onClick={() => onChoose({ decision: "timeout" })}>None in time</Button>
      </div>
    </>
  );
}

function Call({ spec, node, step, onChoose }: PromptProps): ReactNode {
  const isModel = step.node === "model";
  const described = isModel && "output_schema" in node ? fieldsOfSchema(node.output_schema) : [];
  // Only the model reads a tool's result, and here the reader is the model.
  const read = step.tool === undefined ? blanksOf(`steps.${node.id}.output`, expressionsIn(spec.nodes)) : [];
  const fields = described.length > 0 ? described : read;
  const output = useMadeUp(fields, isModel ? "What the model writes" : "Its answer");
  const needsApproval = step.mandate
    ? step.mandate.verdict === "ask"
    : step.effect !== undefined && isAbove(step.effect, spec.autonomy.auto_run_max);
  return (
    <>
      <div>
        <p className="wrap-anywhere font-medium">
          {isModel ? "What does the model answer?" : `How does the call to ${step.action} go?`}
        </p>
        <p className="text-muted text-sm">
          {needsApproval && "The owner is asked before it is sent. "}
          {fields.length > 0 && "Later steps read what you fill in. Put a number in quotes to make it text."}
        </p>
      </div>
      {!isModel && hasContent(step.args) && <JsonView label="It would send" value={step.args} />}
      {output.controls}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => onChoose({ output: output.value })}>
          {isModel && node.node === "agent" ? "That is its answer" : "It works"}
        </Button>
        <Button onClick={() => onChoose({ error: "A made-up failure." })}>It fails</Button>
        {needsApproval && <Button onClick={() => onChoose({ decision: "reject" })}>The owner rejects it</Button>}
      </div>
      {isModel && node.node === "agent" && <ToolChoice node={node} onCall={(turn) => onChoose({ output: turn })} />}
    </>
  );
}
