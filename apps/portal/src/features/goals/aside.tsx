import type { BudgetName, GoalDetail } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { countOf, formatDuration, formatUsd } from "../../lib/format";
import { Meter } from "../../ui/meter";
import { Fact, Facts, Panel } from "../../ui/page";
import { Quoted } from "../../ui/quoted";
import { RelativeTime } from "../../ui/time";
import { TitledBullets } from "./entries";

export function Standing({ goal }: { goal: GoalDetail }): ReactNode {
  const { next_action, missing, ended_at, owner_session, owner_machine, parent_id, case_id, workspace, follows } = goal;
  const spend = goal.budgets.max_spend_usd.used;
  return (
    <Panel title="Where it stands">
      {next_action && (
        <Quoted source="What the agent will do next">
          <p className="text-sm">{next_action}</p>
        </Quoted>
      )}
      {!ended_at && <TitledBullets title="Still missing" lines={missing} />}
      <Facts>
        <Fact label="Slug">{goal.slug}</Fact>
        <Fact label="Worked for">{formatDuration(goal.working_s * 1000).replace(/^0 ms$/, "0 s")}</Fact>
        <Fact label={ended_at ? "Ended" : "Last change"}>
          <RelativeTime at={ended_at ?? goal.updated_at} />
        </Fact>
        {spend > 0 && <Fact label="Cost">{formatUsd(spend)}</Fact>}
        {goal.tokens > 0 && <Fact label="Tokens">{goal.tokens.toLocaleString()}</Fact>}
        {goal.runner ? (
          <Fact label="Runner">{goal.runner}</Fact>
        ) : (
          owner_session && <Fact label="Session">{owner_session}</Fact>
        )}
        {owner_machine && <Fact label="Machine">{owner_machine}</Fact>}
        {workspace && !(ended_at && workspace.commit) && <Fact label="Folder">{workspace.folder}</Fact>}
        {workspace?.branch && <Fact label="Branch">{workspace.branch}</Fact>}
        {workspace?.commit && <Fact label="Commit">{workspace.commit.slice(0, 12)}</Fact>}
        {follows && (
          <Fact label="Follows">
            {follows.goals.map(({ goal_id, slug }) => (
              <Link key={goal_id} to="/goals/$goal" params={{ goal: goal_id }} className="link block">
                {slug}
              </Link>
            ))}
            {countOf(follows.attempts, "attempt")}, {formatUsd(follows.spend_usd)}
          </Fact>
        )}
        {goal.count !== null && goal.preference === "replay" && (
          <Fact label="Attempts">
            {goal.attempts} of {goal.count}
          </Fact>
        )}
        {parent_id && (
          <Fact label="Part of">
            <Link to="/goals/$goal" params={{ goal: parent_id }} className="link">
              A backlog
            </Link>
          </Fact>
        )}
        {case_id && (
          <Fact label="Started by">
            <Link to="/cases/$case_id" params={{ case_id }} className="link">
              A loop's case
            </Link>
          </Fact>
        )}
      </Facts>
    </Panel>
  );
}

const NEARLY_USED = 0.75;

const budgetLooks: Record<BudgetName, { label: string; format(amount: number): string }> = {
  max_loop_iters: { label: "Plans", format: String },
  max_repair_rounds: { label: "Repairs of this plan", format: String },
  max_step_retries: { label: "Retries of a step", format: String },
  max_tool_calls_per_step: { label: "Tool calls in a step", format: String },
  no_progress: { label: "Checks with no progress", format: String },
  max_wall_clock: { label: "Time", format: (seconds) => formatDuration(seconds * 1000) },
  max_spend_usd: { label: "Spend", format: formatUsd },
};

export function Budgets({ goal: { budgets } }: { goal: GoalDetail }): ReactNode {
  return (
    <Panel title="Budgets" description="A person is asked when one runs out.">
      <ul className="grid gap-3 text-sm">
        {(Object.keys(budgetLooks) as BudgetName[]).map((name) => {
          const { label, format } = budgetLooks[name];
          const { used, limit } = budgets[name];
          if (limit === null && used === 0) return null;
          const share = limit ? used / limit : 1;
          return (
            <li key={name} className="grid gap-1">
              <p className="flex justify-between gap-3">
                <span className="text-muted">{label}</span>
                <span className="text-right tabular-nums">
                  {limit === null
                    ? `${format(used)} used, no limit`
                    : `${format(Math.max(0, limit - used))} of ${format(limit)} left`}
                </span>
              </p>
              {limit !== null && (
                <Meter share={Math.max(0, 1 - share)} tone={share >= NEARLY_USED ? "warn" : "accent"} />
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
