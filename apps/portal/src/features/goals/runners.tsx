import type { Runner } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { usePaged } from "../../api/queries";
import { Panel } from "../../ui/page";
import { LookBadge } from "../../ui/status";
import { type Column, PagedList, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { runnerLooks } from "./looks";

const columns: Column<Runner>[] = [
  {
    header: "Runner",
    className: "w-full md:max-w-0",
    cell: ({ name, machine, folder }) => (
      <>
        <p className="truncate font-medium">{name}</p>
        <p className="truncate text-muted" title={folder}>
          {folder} on {machine}
        </p>
      </>
    ),
  },
  { header: "Status", cell: ({ online }) => <LookBadge look={runnerLooks[online ? "online" : "offline"]} /> },
  {
    header: "Holds",
    className: "md:min-w-48",
    cell: ({ goals }) =>
      goals.length === 0 ? (
        <span className="text-muted">No goal</span>
      ) : (
        goals.map(({ goal_id, slug }) => (
          <Link key={goal_id} to="/goals/$goal" params={{ goal: goal_id }} className="link block max-w-64 truncate">
            {slug}
          </Link>
        ))
      ),
  },
  { header: "Owner", cell: ({ owner_name }) => owner_name, className: "max-w-44 truncate text-muted max-xl:hidden" },
  { header: "Last seen", cell: ({ last_seen_at }) => <RelativeTime at={last_seen_at} />, className: "text-muted" },
];

/** Nothing, while the Mind has no runner. */
export function Runners(): ReactNode {
  const paged = usePaged("list_runners", {});
  if (!paged.query.data?.items.length) return null;
  return (
    <Panel flush title="Runners" description="Machines that drive their owner's goals unattended.">
      <PagedList paged={paged} empty={null}>
        {(runners) => (
          <Table
            label="Runners"
            columns={columns}
            rows={runners}
            rowKey={({ owner_id, name }) => `${owner_id} ${name}`}
          />
        )}
      </PagedList>
    </Panel>
  );
}
