import type { GoalDetail } from "@loopgate/spec";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { humanize } from "../../lib/format";
import { Badge } from "../../ui/badge";
import { Columns, Page, Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { LookBadge } from "../../ui/status";
import { Tabs } from "../../ui/tabs";
import { RelativeTime } from "../../ui/time";
import { Budgets, Standing } from "./aside";
import { Changes } from "./changes";
import { Contract } from "./contract";
import { Criteria } from "./criteria";
import { GoalActions } from "./goal-actions";
import { GoalNotices } from "./goal-notices";
import { Journal } from "./journal";
import { Ledger } from "./ledger";
import { lookOfGoal, titleOf } from "./looks";
import { Metrics } from "./metrics";
import { PhaseDiagram } from "./phase-diagram";
import type { GoalTab } from "./search";
import { BacklogItems, Steps } from "./steps";

export function GoalPage(): ReactNode {
  const { goal } = useParams({ from: "/shell/goals/$goal" });
  return <Loaded query={useOperation("get_goal", { goal, full: true })}>{(found) => <Goal goal={found} />}</Loaded>;
}

function Goal({ goal }: { goal: GoalDetail }): ReactNode {
  const { tab = "overview" } = useSearch({ from: "/shell/goals/$goal" });
  const navigate = useNavigate({ from: "/goals/$goal" });
  const tabs: { value: GoalTab; label: string; count?: number }[] = [
    { value: "overview", label: "Overview" },
    { value: "ledger", label: "Ledger", count: goal.ledger.length + goal.coverage.length },
    { value: "journal", label: "Journal" },
    { value: "contract", label: "Contract" },
  ];
  return (
    <Page
      title={titleOf(goal.objective)}
      trail={[
        <Link key="goals" to="/goals">
          Goals
        </Link>,
      ]}
      badges={
        <>
          <LookBadge look={lookOfGoal(goal)} />
          {goal.preference !== "deliver" && <Badge>{humanize(goal.preference)}</Badge>}
        </>
      }
      subtitle={
        <>
          Started by {goal.started_by.name}
          {goal.started_by.kind === "agent" && " (agent)"} <RelativeTime at={goal.started_at} /> · owned by{" "}
          {goal.owner_name}
        </>
      }
      actions={<GoalActions goal={goal} />}
    >
      <GoalNotices goal={goal} />
      <Tabs
        label="About this goal"
        value={tab}
        choices={tabs}
        onChange={(chosen) => navigate({ search: { tab: chosen }, replace: true, resetScroll: false })}
      >
        {tab === "overview" && <Overview goal={goal} />}
        {tab === "ledger" && <Ledger goal={goal} />}
        {tab === "journal" && <Journal goal={goal} />}
        {tab === "contract" && <Contract goal={goal} />}
      </Tabs>
    </Page>
  );
}

function Overview({ goal }: { goal: GoalDetail }): ReactNode {
  const hasPhases = goal.form === "full";
  const aside = (
    <>
      <Standing goal={goal} />
      {hasPhases && <Budgets goal={goal} />}
    </>
  );
  return (
    <>
      {hasPhases && (
        <Panel flush>
          <PhaseDiagram goal={goal} />
        </Panel>
      )}
      <Columns aside={aside}>
        {(goal.preference === "discover" || goal.runs.length > 0) && <Metrics goal={goal} />}
        {goal.form === "backlog" ? <BacklogItems goal={goal} /> : <Criteria goal={goal} />}
        {goal.changes && <Changes changes={goal.changes} />}
        {hasPhases && <Steps goal={goal} />}
      </Columns>
    </>
  );
}
