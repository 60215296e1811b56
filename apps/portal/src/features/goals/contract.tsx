import type { GoalDetail } from "@loopgate/spec";
import type { ReactNode } from "react";
import { CodeBlock } from "../../ui/copy";
import { Panel } from "../../ui/page";
import { Quoted } from "../../ui/quoted";
import { TitledBullets } from "./entries";

export function Contract({ goal }: { goal: GoalDetail }): ReactNode {
  const terms = [
    goal.plan_approval && "A person approves each plan.",
    goal.produces_code && "A panel reviews the code.",
    goal.human_review && "A person signs off the result.",
    goal.at_least && `It is not done before ${goal.at_least} of work.`,
  ].filter((term) => typeof term === "string");
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <Panel
        title="Contract"
        description={
          goal.frozen ? "It is frozen: only a person can amend it, at a gate." : "It freezes when the work begins."
        }
      >
        <Quoted source={`In the words of ${goal.started_by.name}`}>{goal.objective}</Quoted>
        <TitledBullets title="Terms" lines={terms} />
        <TitledBullets title="Out of scope" lines={goal.out_of_scope} />
        <TitledBullets title="Assumptions" lines={goal.assumptions} />
        <TitledBullets title="Constraints" lines={goal.orientation?.constraints ?? []} />
        <TitledBullets title="Unknowns" lines={goal.orientation?.unknowns ?? []} />
        {goal.notes && <Quoted source="From the imported file">{goal.notes}</Quoted>}
      </Panel>
      <Panel title="Loop Card" description="All that a fresh agent needs to take this goal up.">
        <CodeBlock label="the Loop Card" text={goal.card} />
      </Panel>
    </div>
  );
}
