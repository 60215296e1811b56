import {
  allNodes,
  type InputOf,
  type JsonObject,
  type NodeKind,
  type Rollout,
  type SimulationView,
  type Spec,
  toProgram,
} from "@loopgate/spec";
import { keepPreviousData } from "@tanstack/react-query";
import { Play, RotateCcw, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../../api/queries";
import { Button } from "../../../ui/button";
import { nodeLooks } from "../../../ui/kinds";
import { ErrorNotice, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { Loading } from "../../../ui/states";
import { caseStatusLooks } from "../../../ui/status";
import { Segmented } from "../../../ui/tabs";
import { useValuesForm } from "../../../ui/values-form";
import { Timeline } from "../../cases/timeline";
import { plainDefaults } from "../../loops/run-now";
import { blanksOf, expressionsIn } from "./blanks";
import { type MadeUpResult, Prompt } from "./prompt";
import { useMadeUp } from "./use-made-up";

type Start = Pick<InputOf<"loop_simulate">, "inputs" | "trigger" | "rollout" | "mandate">;

const rollouts = [
  { value: "active", label: "As if active" },
  { value: "shadow", label: "In shadow" },
] as const;

/** Plays a case one choice at a time. An edit to the draft replays the choices made so far. */
export function Simulation({ spec, mandate }: { spec: Spec; mandate: Start["mandate"] }): ReactNode {
  const [start, setStart] = useState<Start>();
  return (
    <>
      {/* It stays mounted, so that another try begins from the same values. */}
      <div hidden={start !== undefined}>
        <Opening spec={spec} onStart={setStart} />
      </div>
      {start && <Run spec={spec} start={{ ...start, mandate }} onRestart={() => setStart(undefined)} />}
    </>
  );
}

function Opening({ spec, onStart }: { spec: Spec; onStart(start: Start): void }): ReactNode {
  const [rollout, setRollout] = useState<Rollout>("active");
  const webhook = "webhook" in spec.trigger ? spec.trigger.webhook : undefined;
  const expressions = webhook ? expressionsIn([webhook.filter, spec.nodes]) : [];
  const inputs = useValuesForm(spec.inputs, plainDefaults(spec.inputs));
  const body = useMadeUp(blanksOf("trigger.body", expressions), "The delivery");
  const headers = useMadeUp(
    blanksOf("trigger.headers", expressions).filter(({ path }) => path.length === 1),
    "",
  );
  const begin = (): void => {
    const values = inputs.read();
    const sent = Object.entries((headers.value ?? {}) as JsonObject).map(([name, value]) => [name, String(value)]);
    if (values)
      onStart({ inputs: values, rollout, trigger: { body: body.value ?? {}, headers: Object.fromEntries(sent) } });
  };
  return (
    <Panel title="Try it with made-up answers" description="You play everyone. Nothing is called, sent or stored.">
      {inputs.controls}
      {headers.controls}
      {body.controls}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented label="Rollout" value={rollout} choices={rollouts} onChange={setRollout} />
        <Button variant="primary" icon={Play} onClick={begin}>
          Start a case
        </Button>
      </div>
    </Panel>
  );
}

function Run({ spec, start, onRestart }: { spec: Spec; start: Start; onRestart(): void }): ReactNode {
  const [choices, setChoices] = useState<{ id: string; result: MadeUpResult }[]>([]);
  const resultsOf = (id: string): MadeUpResult[] => choices.flatMap((each) => (each.id === id ? [each.result] : []));
  const results = Object.fromEntries(choices.map(({ id }) => [id, resultsOf(id)]));
  const { data, error, isPlaceholderData } = useOperation(
    "loop_simulate",
    { spec, ...start, results, assume_connections: true },
    { placeholderData: keepPreviousData },
  );
  const step = data?.steps.find(({ status, node }) => status === "waiting" && nodeLooks[node as NodeKind].madeUp);
  const node = allNodes(toProgram(spec).nodes).find(({ id }) => id === step?.id);
  const actions = (
    <>
      <Button
        size="sm"
        icon={Undo2}
        blocked={choices.length === 0 && "You have made no choice yet."}
        onClick={() => setChoices(choices.slice(0, -1))}
      >
        Back
      </Button>
      <Button size="sm" icon={RotateCcw} onClick={onRestart}>
        Again
      </Button>
    </>
  );
  return (
    <Panel title="A made-up case" actions={actions}>
      {!data && !error && <Loading />}
      {data && <Timeline run={data} quiet untimed />}
      {step && node && (
        <Prompt
          key={`${data?.steps.indexOf(step)}/${step.id}`}
          spec={spec}
          node={node}
          step={step}
          onChoose={(result) => isPlaceholderData || setChoices([...choices, { id: step.id, result }])}
        />
      )}
      {data && <Ending simulation={data} />}
      <ErrorNotice error={error} />
    </Panel>
  );
}

function Ending({ simulation: { status, outcome, warnings } }: { simulation: SimulationView }): ReactNode {
  const { label, tone, icon } = caseStatusLooks[status];
  const filtered = warnings.find(({ path }) => path === "spec.trigger.webhook.filter");
  return (
    <>
      {outcome && (
        <Notice role="status" tone={tone} icon={icon} title={`The case ends: ${label.toLowerCase()}`}>
          <p className="their-text">{outcome.reason}</p>
        </Notice>
      )}
      {filtered && <Notice tone="warn">{filtered.message}</Notice>}
    </>
  );
}
