import type { LoopView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { humanize } from "../../lib/format";
import { triggerLookOf } from "../../ui/kinds";
import { type Column, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { OutcomeStrip } from "./outcome-strip";
import { isEnded, LoopBadges, useIsBackingOff } from "./state";
import { summaryTopics } from "./summary";

function Name({ loop }: { loop: LoopView }): ReactNode {
  const { loop_id, name, version } = loop;
  return (
    <>
      <Link to="/loops/$loop_id" params={{ loop_id }} className="stretched flex items-baseline gap-2 font-medium">
        <span className="truncate">{name}</span>
        {version > 1 && <span className="font-normal text-muted text-xs">v{version}</span>}
      </Link>
      <p className="truncate text-muted">
        {summaryTopics(loop)
          .get("Runs")
          ?.replace(/(, starting when .*|\.)$/, "")}
      </p>
    </>
  );
}

function NextRun({ loop }: { loop: LoopView }): ReactNode {
  const {
    status,
    backoff_until,
    paused_reason,
    next_runs: [next],
  } = loop;
  if (useIsBackingOff(loop) && backoff_until) {
    return (
      <span className="text-danger">
        Backoff ends <RelativeTime at={backoff_until} />
      </span>
    );
  }
  if (status === "paused")
    return paused_reason ? <span className="text-warn">{humanize(paused_reason)}</span> : "Once resumed";
  if (status === "proposed") return "Once approved";
  if (isEnded(loop)) return "Never";
  if (next)
    return (
      <span className="inline-block first-letter:uppercase">
        <RelativeTime at={next} />
      </span>
    );
  return triggerLookOf(loop.spec.trigger).next;
}

const columns: Column<LoopView>[] = [
  { header: "Loop", cell: (loop) => <Name loop={loop} />, className: "w-full md:max-w-0" },
  { header: "Status", cell: (loop) => <LoopBadges loop={loop} /> },
  {
    header: "Recent cases",
    cell: (loop) => <OutcomeStrip outcomes={loop.recent_outcomes} />,
    className: "md:max-lg:hidden",
  },
  { header: "Next run", cell: (loop) => <NextRun loop={loop} />, phone: "labelled", className: "whitespace-nowrap" },
  { header: "Open", cell: (loop) => loop.open_cases, phone: "labelled", className: "text-right tabular-nums" },
  { header: "Owner", cell: (loop) => loop.owner_name, className: "max-w-36 truncate text-muted max-xl:hidden" },
];

export function LoopTable({ loops }: { loops: LoopView[] }): ReactNode {
  return <Table label="Loops" columns={columns} rows={loops} rowKey={(loop) => loop.loop_id} />;
}
