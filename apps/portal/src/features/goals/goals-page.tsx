import type { ListedGoal } from "@loopgate/spec";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { SearchX, Target } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../api/queries";
import { Button, buttonClass } from "../../ui/button";
import { CodeBlock } from "../../ui/copy";
import { SearchInput } from "../../ui/form";
import { LookFilter } from "../../ui/look-filter";
import { Meter } from "../../ui/meter";
import { Page, Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { LookBadge } from "../../ui/status";
import { type Column, PagedList, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { lookOfGoal, phaseWords, titleOf } from "./looks";
import { NewGoal } from "./new-goal";
import { Runners } from "./runners";
import { type GoalFilters, goalFilters } from "./search";

const FIRST_COMMAND =
  'loopgate goal run "Fix the failing test" --check "npm test" -- claude -p --permission-mode acceptEdits';
const formWords = { simple: "Task counter", backlog: "Backlog" };

const columns: Column<ListedGoal>[] = [
  {
    header: "Goal",
    className: "w-full md:max-w-0",
    cell: ({ goal_id, objective, slug, gate, next_action, proof_gaps }) => (
      <>
        <Link to="/goals/$goal" params={{ goal: goal_id }} className="stretched block truncate font-medium">
          {titleOf(objective)}
        </Link>
        <p className="truncate text-muted">{gate?.question ?? next_action ?? proof_gaps[0] ?? slug}</p>
      </>
    ),
  },
  { header: "Status", cell: (goal) => <LookBadge look={lookOfGoal(goal)} /> },
  {
    header: "Phase",
    className: "whitespace-nowrap",
    cell: ({ form, phase }) => (form === "full" ? phaseWords[phase] : formWords[form]),
  },
  {
    header: "Progress",
    cell: ({ progress: { done, total } }) => (
      <div className="flex items-center gap-2 whitespace-nowrap text-muted tabular-nums">
        <div className="w-14">
          <Meter share={total ? done / total : 0} tone="ok" />
        </div>
        {done} of {total}
      </div>
    ),
  },
  { header: "Owner", cell: ({ owner_name }) => owner_name, className: "max-w-44 truncate text-muted max-xl:hidden" },
  {
    header: "Last change",
    cell: ({ updated_at }) => <RelativeTime at={updated_at} />,
    className: "text-muted max-lg:hidden",
  },
];

export function GoalsPage(): ReactNode {
  const { search, status } = useSearch({ from: "/shell/goals" });
  const navigate = useNavigate();
  const show = (filters: GoalFilters): void => void navigate({ to: "/goals", search: filters, replace: true });
  const paged = usePaged("list_goals", status === "open" ? { search, view: "open" } : { search, status });
  const { data, isPlaceholderData } = paged.query;

  // The same Page in both cases, so that a first goal from elsewhere does not close a form that is being filled in.
  if (data?.items.length === 0 && !isPlaceholderData && !search && !status) {
    return (
      <Page title="Goals" actions={<NewGoal />}>
        <NoGoals />
        <Runners />
      </Page>
    );
  }
  const empty = (
    <Empty
      icon={SearchX}
      title="No goal fits these filters"
      action={<Button onClick={() => show({})}>Show all goals</Button>}
    />
  );
  return (
    <Page title="Goals" actions={<NewGoal />}>
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Search goals"
          value={search ?? ""}
          onSearch={(text) => show({ status, search: text || undefined })}
          className="w-full sm:w-64"
        />
        <LookFilter
          label="Status"
          any="Any status"
          looks={goalFilters}
          value={status}
          onChange={(value) => show({ search, status: value })}
        />
      </div>
      <Panel flush>
        <PagedList paged={paged} empty={empty}>
          {(goals) => <Table label="Goals" columns={columns} rows={goals} rowKey={({ goal_id }) => goal_id} />}
        </PagedList>
      </Panel>
      <Runners />
    </Page>
  );
}

function NoGoals(): ReactNode {
  const action = (
    <>
      <div className="mb-2 w-full text-left">
        <CodeBlock label="the command" text={FIRST_COMMAND} />
      </div>
      <Link to="/settings/keys" className={buttonClass()}>
        Connect an agent
      </Link>
    </>
  );
  return (
    <Panel flush>
      <Empty icon={Target} title="No goals yet" action={action}>
        A goal is long work that your agent does, and that Loopgate calls done only once it is proven. Ask a connected
        agent to start one, or run this in your project.
      </Empty>
    </Panel>
  );
}
