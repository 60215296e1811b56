import { type CaseView, mayHaveArrived, type StepView } from "@loopgate/spec";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../../lib/cn";
import { countOf, formatUsd } from "../../lib/format";
import { Badge, IconTile } from "../../ui/badge";
import { Button } from "../../ui/button";
import { effectLooks, LookBadge, stepStatusLooks, unknownOutcomeLook } from "../../ui/status";
import { Elapsed } from "../../ui/time";
import { Spoken, turnOf } from "./agent-steps";
import { StepDetails } from "./step-details";
import { stepHeadline } from "./words";

const STEPS_AT_ONCE = 100;

interface TimelineProps {
  run: Pick<CaseView, "steps">;
  from?: number;
  to?: number;
  /** Starts with every step closed. */
  quiet?: boolean;
  /** For steps that took no real time. */
  untimed?: boolean;
}

export function Timeline({ run, from = 0, to = run.steps.length, quiet, untimed }: TimelineProps): ReactNode {
  const [shown, setShown] = useState(STEPS_AT_ONCE);
  const left = to - from - shown;
  const positioned = [...run.steps.entries()].slice(from, Math.min(to, from + shown));
  if (run.steps.length === 0) return <p className="text-muted text-sm">No step has begun.</p>;
  return (
    <>
      {from > 0 && <p className="text-muted text-sm">After {countOf(from, "earlier step")}:</p>}
      <ol aria-label="Steps">
        {positioned.map(([position, step]) => (
          <Step
            key={position}
            step={step}
            depth={depthOf(run.steps, step)}
            item={step.index ?? run.steps[step.parent ?? -1]?.index}
            untimed={untimed}
            opensItself={!quiet && (["failed", "held", "waiting"].includes(step.status) || mayHaveArrived(step))}
          />
        ))}
      </ol>
      {left > 0 && <Button onClick={() => setShown(shown * 3)}>Show more ({countOf(left, "step")})</Button>}
    </>
  );
}

function depthOf(steps: StepView[], { parent }: StepView): number {
  const outer = parent === undefined ? undefined : steps[parent];
  return outer ? 1 + depthOf(steps, outer) : 0;
}

interface StepProps {
  step: StepView;
  depth: number;
  /** An agent's steps have their agent's, since the conversations of several items may interleave. */
  item: number | undefined;
  opensItself: boolean;
  untimed?: boolean;
}

function Step({ step, depth, item, opensItself, untimed }: StepProps): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? opensItself;
  const look = mayHaveArrived(step) ? unknownOutcomeLook : stepStatusLooks[step.status];
  const { kind, text } = stepHeadline(step);
  const turn = turnOf(step);
  const remarks = [
    look.label,
    turn ? `turn ${turn}` : step.tool === undefined ? `step ${step.id}` : "chosen by the model",
    item !== undefined && `item ${item + 1}`,
    step.attempts > 1 && `${step.attempts} attempts`,
    step.cost_usd && formatUsd(step.cost_usd),
  ];
  return (
    <li
      className={cn(
        "relative pb-2 before:absolute before:top-9.5 before:-bottom-0.5 before:left-3.5 before:border-l last:pb-0 last:before:hidden",
        depth > 0 && "ml-3.5 border-l before:hidden",
        depth === 1 && "pl-3 sm:pl-6",
        depth > 1 && "pl-5 sm:pl-14",
      )}
    >
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setChosen(!isOpen)}
        className="-mx-1.5 flex w-[calc(100%+0.75rem)] items-start gap-3 rounded-lg p-1.5 text-left hover:bg-sunken"
      >
        <IconTile tone={look.tone} icon={look.icon} />
        <span className="min-w-0 flex-1 text-sm">
          <span className="wrap-anywhere line-clamp-2">
            <span className="mr-1 font-semibold">{kind}</span> {text}
          </span>
          <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs leading-5">
            <span className="wrap-anywhere">{remarks.filter(Boolean).join(" · ")}</span>
            {step.effect && step.effect !== "read_only" && <LookBadge look={effectLooks[step.effect]} />}
            {step.halted && <Badge tone="danger">Waits under a halt</Badge>}
            {step.reused && <Badge>Reused from the earlier case</Badge>}
          </span>
        </span>
        <span className="mt-0.5 text-muted text-xs">
          {!untimed && step.ended_at !== step.started_at && <Elapsed from={step.started_at} to={step.ended_at} />}
        </span>
        <ChevronRight className={cn("mt-0.5 text-muted", isOpen && "rotate-90")} />
      </button>
      {isOpen ? <StepDetails step={step} /> : <Spoken step={step} />}
    </li>
  );
}
