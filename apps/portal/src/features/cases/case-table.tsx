import type { ListedCase } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { formatUsd, shortId } from "../../lib/format";
import { caseStatusLooks, LookBadge, rolloutLooks } from "../../ui/status";
import { type Column, Table } from "../../ui/table";
import { Elapsed, RelativeTime } from "../../ui/time";
import { glance, startedBy } from "./words";

function CaseName({ run, withLoop }: { run: ListedCase; withLoop: boolean }): ReactNode {
  const { case_id } = run;
  return (
    <>
      <Link to="/cases/$case_id" params={{ case_id }} className="stretched flex items-baseline gap-2 font-medium">
        <span className="truncate">{withLoop ? run.loop_name : `Case ${shortId(case_id)}`}</span>
        {withLoop && <code className="font-normal text-muted text-xs">{shortId(case_id)}</code>}
      </Link>
      <p className="truncate text-muted">{[run.outcome?.reason, glance(run.inputs)].filter(Boolean).join(" · ")}</p>
    </>
  );
}

const facts: Column<ListedCase>[] = [
  {
    header: "Status",
    cell: (run) => (
      <span className="flex gap-1.5">
        <LookBadge look={caseStatusLooks[run.status]} />
        {run.rollout === "shadow" && <LookBadge look={rolloutLooks.shadow} />}
      </span>
    ),
  },
  { header: "Started by", cell: startedBy, className: "max-w-44 truncate text-muted max-xl:hidden" },
  { header: "Started", cell: (run) => <RelativeTime at={run.started_at} />, className: "text-muted" },
  {
    header: "Took",
    cell: (run) => <Elapsed from={run.started_at} to={run.ended_at} />,
    className: "text-right text-muted max-lg:hidden",
  },
  {
    header: "Spend",
    cell: (run) => (run.spend_usd > 0 ? formatUsd(run.spend_usd) : "–"),
    className: "text-right text-muted tabular-nums max-lg:hidden",
  },
];

export function CaseTable({ cases, withLoop }: { cases: ListedCase[]; withLoop: boolean }): ReactNode {
  const name: Column<ListedCase> = {
    header: "Case",
    cell: (run) => <CaseName run={run} withLoop={withLoop} />,
    className: "w-full md:max-w-0",
  };
  return <Table label="Cases" columns={[name, ...facts]} rows={cases} rowKey={(run) => run.case_id} />;
}
