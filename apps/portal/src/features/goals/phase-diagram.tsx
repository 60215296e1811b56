import type { GoalDetail, Phase } from "@loopgate/spec";
import { Check, ChevronRight, type LucideIcon, Repeat, User } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { goalStatusLooks, phaseWords } from "./looks";

/** The main line, with the side step that some phases have. */
const line: { phase: Phase; aside?: { phase: Phase; icon: LucideIcon } }[] = [
  { phase: "ORIENT" },
  { phase: "PLAN", aside: { phase: "HITL_PLAN_GATE", icon: User } },
  { phase: "EXECUTE" },
  { phase: "VERIFY", aside: { phase: "REPAIR", icon: Repeat } },
  { phase: "REVIEW_GATE", aside: { phase: "HITL_REVIEW", icon: User } },
  { phase: "INTEGRATE" },
  { phase: "DONE" },
];

const hereClasses: Partial<Record<GoalDetail["status"], string>> = {
  working: "border-transparent bg-primary text-white ring-4 ring-accent-soft",
  done: "border-ok bg-ok-soft text-ok",
  cancelled: "border-muted bg-hover text-ink",
  waiting: "border-accent bg-accent-soft text-accent",
};

/** Runs down the page on a small screen, and across it on a large one. */
export function PhaseDiagram({ goal }: { goal: GoalDetail }): ReactNode {
  const visited = ["ORIENT", ...(goal.history?.phases ?? []).map(({ phase }) => phase)] as Phase[];
  // A blocked or cancelled goal is shown where it was stopped.
  const here = [...visited, goal.phase].findLast((phase) => phase !== "BLOCKED" && phase !== "CANCELLED");
  const reached = line.findIndex(({ phase, aside }) => phase === here || aside?.phase === here);
  const visitsTo = (phase: Phase): number => visited.slice(1).filter((each) => each === phase).length;

  const box = (phase: Phase, isBehind: boolean, icon?: LucideIcon): ReactNode => {
    const isHere = phase === here;
    const Icon = isHere ? goalStatusLooks[goal.status].icon : (icon ?? (isBehind ? Check : undefined));
    return (
      <div
        aria-current={isHere ? "step" : undefined}
        className={cn(
          "flex h-9 min-w-0 items-center justify-center gap-1.5 rounded-lg border border-line-strong bg-raised px-1.5 font-medium text-sm",
          icon && "text-xs",
          isHere && (hereClasses[goal.status] ?? "border-warn bg-warn-soft text-warn ring-4 ring-warn-soft"),
          !isHere && (isBehind ? "shadow-control" : "border-dashed bg-transparent text-muted"),
        )}
      >
        {Icon && <Icon className={cn("size-3.5!", !isHere && !icon && "text-ok")} />}
        <span className="truncate">{phaseWords[phase]}</span>
        {visitsTo(phase) > 1 && <span className="font-normal text-xs">×{visitsTo(phase)}</span>}
      </div>
    );
  };
  return (
    <div className="bg-sunken p-4 lg:px-5 lg:pb-5">
      <div className="mb-3 lg:mb-0 lg:grid lg:grid-cols-14">
        <p className="text-muted text-xs lg:col-span-8 lg:col-start-4 lg:mt-2 lg:h-5 lg:rounded-t-lg lg:border lg:border-line-strong lg:border-b-0 lg:border-dashed lg:text-center">
          <span className="relative bg-sunken lg:-top-2.5 lg:px-2">
            It plans again until done · {countOf(goal.iteration, "plan")} so far
          </span>
        </p>
      </div>
      <ol aria-label="Phases" className="grid gap-y-4 lg:-mx-3 lg:grid-cols-7">
        {line.map(({ phase, aside }, position) => (
          <li
            key={phase}
            className="relative grid grid-cols-[1fr_1.25rem_1fr] content-start items-center lg:grid-cols-1 lg:px-3"
          >
            {position > 0 && (
              <ChevronRight className="absolute text-muted max-lg:-top-4 max-lg:left-[calc(25%-0.8rem)] max-lg:rotate-90 lg:top-2.5 lg:-left-2" />
            )}
            {box(phase, position <= reached)}
            {aside && (
              <>
                <span className="border-line-strong border-dashed max-lg:border-t lg:mx-auto lg:h-4 lg:border-l" />
                {box(aside.phase, visitsTo(aside.phase) > 0, aside.icon)}
              </>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
