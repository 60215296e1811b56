import { describeRoom, type MonitorView, type TroubledLoop } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { AlarmClock, CircleX, Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import { caseStatusLooks, type Look, LookBadge, loopStatusLooks } from "../../ui/status";
import { type Column, ShowMore, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";

const SHOWN_AT_FIRST = 5;

const troubleLooks: Record<TroubledLoop["kind"], Look> = {
  paused: loopStatusLooks.paused,
  failing: { label: "Failing", tone: "danger", icon: CircleX },
  overdue: { label: "Overdue", tone: "danger", icon: AlarmClock },
  at_capacity: { label: "Stuck at capacity", tone: "warn", icon: Hourglass },
  escalating: { ...caseStatusLooks.escalated, label: "Keeps escalating" },
  backlog: { label: "Deliveries waiting", tone: "warn", icon: Hourglass },
};

const columns: Column<TroubledLoop>[] = [
  {
    header: "Loop",
    className: "w-full",
    cell: ({ loop_id, name, reason }) => (
      <>
        <Link to="/loops/$loop_id" params={{ loop_id }} className="stretched wrap-anywhere font-medium">
          {name}
        </Link>
        <p className="their-text text-muted">{reason}</p>
      </>
    ),
  },
  { header: "Trouble", cell: ({ kind }) => <LookBadge look={troubleLooks[kind]} /> },
  { header: "When", cell: ({ since }) => since && <RelativeTime at={since} />, className: "text-muted" },
];

/** The answer to "is it well?", before any figure. */
export function Health({ monitor, isOneLoop }: { monitor: MonitorView; isOneLoop: boolean }): ReactNode {
  const { consuming, disk, system, troubled_loops: troubled } = monitor;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const lacksRoom = disk === "low" || disk === "full";
  if (consuming && !lacksRoom && troubled.length === 0) {
    return (
      <Notice tone="ok" title="All is well">
        {isOneLoop ? "This loop is not" : "No loop is"} failing, escalating, overdue, stuck or behind with its
        deliveries.
      </Notice>
    );
  }
  return (
    <>
      {lacksRoom && (
        <Notice
          tone={disk === "full" ? "danger" : "warn"}
          role="alert"
          title={`The database's disk is ${disk === "full" ? "full" : "nearly full"}`}
        >
          {system?.disk && `${describeRoom(system.disk)} `}With a full disk, no case can start or move on. Whoever runs
          this gateway should free space on it, or enlarge it.
        </Notice>
      )}
      {!consuming && disk !== "full" && (
        <Notice tone="danger" role="alert" title="No worker is doing the background work">
          Schedules, calls and timeouts wait, and nothing is lost. Whoever runs this gateway should start a worker, or
          read its log.
        </Notice>
      )}
      {troubled.length > 0 && (
        <Panel flush title="Loops that need a look">
          <Table
            label="Loops that need a look"
            columns={columns}
            rows={troubled.slice(0, shown)}
            rowKey={({ loop_id, kind }) => loop_id + kind}
          />
          <ShowMore left={troubled.length - shown} onClick={() => setShown(Number.POSITIVE_INFINITY)} />
        </Panel>
      )}
    </>
  );
}
