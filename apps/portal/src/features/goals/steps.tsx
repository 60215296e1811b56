import type { BacklogItemView, GoalDetail, GoalStepView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Panel } from "../../ui/page";
import type { Look } from "../../ui/status";
import { Entries, Entry, TitledBullets } from "./entries";
import { entryLooks, goalStatusLooks, goalStepLooks, titleOf } from "./looks";

export function Steps({ goal: { steps, iteration } }: { goal: GoalDetail }): ReactNode {
  return (
    <Panel flush title="Steps" description={steps.length > 0 && iteration > 1 && "Of the latest plan."}>
      <Entries items={steps} none="The agent has not made a plan yet.">
        {(step) => <Step key={step.id} step={step} steps={steps} />}
      </Entries>
    </Panel>
  );
}

function Step({ step, steps }: { step: GoalStepView; steps: GoalStepView[] }): ReactNode {
  const { name, status, done_when, depends_on = [], results } = step;
  const awaited = steps.filter(({ id }) => depends_on.includes(id)).map((other) => other.name);
  const last = results.at(-1);
  const remarks = [
    results.length > 1 && `${results.length} attempts`,
    status === "pending" && awaited.length > 0 && `After: ${awaited.join(", ")}`,
    `Done when: ${done_when}`,
  ];
  return (
    <Entry look={goalStepLooks[status]} title={name} remarks={remarks}>
      <TitledBullets title="What went wrong" lines={last?.errors ?? []} />
      <TitledBullets title="It made" lines={last?.artifacts ?? []} />
      <TitledBullets title="Open risks" lines={last?.open_risks ?? []} />
    </Entry>
  );
}

const itemLooks: Record<BacklogItemView["status"], Look> = {
  pending: entryLooks.pending,
  claimed: entryLooks.in_progress,
  done: goalStatusLooks.done,
  cancelled: goalStatusLooks.cancelled,
};

export function BacklogItems({ goal: { items } }: { goal: GoalDetail }): ReactNode {
  return (
    <Panel flush title="Backlog" description="Each item becomes a goal of its own when an agent claims it.">
      <Entries items={items}>
        {({ objective, status, goal_id }, position) => {
          const link = goal_id && (
            <Link to="/goals/$goal" params={{ goal: goal_id }} className="link">
              {titleOf(objective)}
            </Link>
          );
          return <Entry key={position} look={itemLooks[status]} title={link ?? titleOf(objective)} />;
        }}
      </Entries>
    </Panel>
  );
}
