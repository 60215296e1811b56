import type { MonitorView } from "@loopgate/spec";
import { CircleCheck, CloudOff, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { type Look, LookBadge } from "../../ui/status";
import { type Column, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";

type QueueName = keyof MonitorView["queues"];
type System = NonNullable<MonitorView["system"]>;
type Worker = System["workers"][number];

const COUNTED_UP_TO = 10_000;

const queueLabels: Record<QueueName, string> = {
  running_cases: "Running cases",
  waiting_cases: "Waiting cases",
  open_cards: "Open cards",
  queued_deliveries: "Queued deliveries",
  ready_calls: "Calls ready to go",
  calls_under_way: "Calls under way",
  overdue_deadlines: "Overdue timers",
  pending_notifications: "Unsent messages",
};

export function Queues({ queues }: { queues: MonitorView["queues"] }): ReactNode {
  return (
    <Panel flush title="Queues" description="What is under way or waiting right now.">
      <dl className="grid grid-cols-2 gap-px bg-line sm:grid-cols-4">
        {(Object.keys(queueLabels) as QueueName[]).map((name) => (
          <div key={name} className="bg-surface px-4 py-3">
            <dt className="text-muted text-sm">{queueLabels[name]}</dt>
            <dd
              className={cn(
                "font-semibold text-xl tabular-nums",
                queues[name] === 0 ? "text-muted" : name === "overdue_deadlines" && "text-danger",
              )}
            >
              {queues[name].toLocaleString("en-US")}
              {queues[name] >= COUNTED_UP_TO && "+"}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

const workerLooks: Record<Worker["status"], Look> = {
  up: { label: "Up", tone: "ok", icon: CircleCheck },
  struggling: { label: "Struggling", tone: "warn", icon: TriangleAlert, meaning: "Some duties fail. Read its log." },
  silent: { label: "Silent", tone: "danger", icon: CloudOff, meaning: "It has stopped reporting." },
};
const roleWords: Record<Worker["role"], string> = { all: "API and worker", api: "API", worker: "Worker" };

const columns: Column<Worker>[] = [
  { header: "Host", cell: ({ host }) => host, className: "wrap-anywhere font-medium" },
  { header: "Status", cell: ({ status }) => <LookBadge look={workerLooks[status]} /> },
  { header: "Role", cell: ({ role }) => roleWords[role] },
  { header: "Started", cell: ({ started_at }) => <RelativeTime at={started_at} />, phone: "labelled" },
  { header: "Last seen", cell: ({ seen_at }) => <RelativeTime at={seen_at} />, phone: "labelled" },
];

export function Workers({ system: { workers, queue, waiting_jobs } }: { system: System }): ReactNode {
  const depth = waiting_jobs === null ? "is out of reach" : `holds ${countOf(waiting_jobs, "waiting job")}`;
  return (
    <Panel
      flush
      title="Workers"
      description={`They serve every Mind. Their queue, on ${queue === "redis" ? "Redis" : "Postgres"}, ${depth}.`}
    >
      {workers.length > 0 ? (
        <Table label="Workers" columns={columns} rows={workers} rowKey={({ worker_id }) => worker_id} />
      ) : (
        <Empty icon={CloudOff} title="No worker has reported">
          Start one with LOOPGATE_ROLE set to worker or all.
        </Empty>
      )}
    </Panel>
  );
}
