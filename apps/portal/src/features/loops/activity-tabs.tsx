import type { FiringView, LoopView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { CalendarClock, EyeOff, ListTree } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../api/queries";
import { humanize, shortId } from "../../lib/format";
import { Badge } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { JsonView } from "../../ui/json-view";
import { Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { type Column, PagedList, Table } from "../../ui/table";
import { LocalTime, RelativeTime } from "../../ui/time";
import { CallHeading } from "../cards/call-heading";
import { CaseTable } from "../cases/case-table";
import { sourceWords } from "../cases/words";
import { Verdict } from "../mandates/verdict";

export function CasesTab({ loop: { loop_id } }: { loop: LoopView }): ReactNode {
  const empty = (
    <Empty icon={ListTree} title="No cases yet">
      One appears here each time the loop runs. To try it at once, choose Run now.
    </Empty>
  );
  const filter = (
    <Link to="/cases" search={{ loop_id }} className={buttonClass({ size: "sm" })}>
      Filter
    </Link>
  );
  return (
    <Panel flush title="Cases" actions={filter}>
      <PagedList paged={usePaged("list_cases", { loop_id })} empty={empty}>
        {(cases) => <CaseTable cases={cases} withLoop={false} />}
      </PagedList>
    </Panel>
  );
}

export function HeldCallsTab({ loop: { loop_id } }: { loop: LoopView }): ReactNode {
  const empty = (
    <Empty icon={EyeOff} title="Nothing has been held back">
      When a case in shadow comes to a change, the exact call is listed here instead of being sent.
    </Empty>
  );
  return (
    <Panel flush title="Would have done" description="Every change that shadow held back. None of these was sent.">
      <PagedList paged={usePaged("list_held_calls", { loop_id })} empty={empty}>
        {(calls) => (
          <ul className="divide-y">
            {Array.from(calls.entries(), ([position, { case_id, action, effect, args, mandate, at }]) => (
              <li
                key={`${case_id}/${position}`}
                className="grid grid-cols-1 gap-x-6 gap-y-1 p-4 lg:grid-cols-[18rem_minmax(0,1fr)]"
              >
                <div className="text-sm">
                  <CallHeading action={action} effect={effect} />
                  <p className="mt-1 text-muted">
                    <RelativeTime at={at} /> in <CaseLink caseId={case_id} />
                  </p>
                  <Verdict of={mandate} would className="mt-1.5" />
                </div>
                <JsonView label="Would have sent" value={args} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Panel>
  );
}

function CaseLink({ caseId }: { caseId: string }): ReactNode {
  return (
    <Link to="/cases/$case_id" params={{ case_id: caseId }} className="link whitespace-nowrap">
      case {shortId(caseId)}
    </Link>
  );
}

const skipReasons: Record<string, string> = {
  at_capacity: "It had no room: earlier cases were still open.",
  backoff: "It was backing off after a failure.",
  halted: "A halt was in force.",
  missed: "The gateway was not running at the time.",
  filtered: "The delivery did not pass the loop's filter.",
  filter_failed: "The loop's filter could not be worked out for this delivery.",
  ping: "The sender was only trying the address. It works.",
  unverified: "Only another version of the loop could verify its sender.",
  queue_full: "Its queue of deliveries was full.",
  handed_over: "Another version of the loop took it.",
  retired: "The loop was retired before its turn came. Its sender can send it again.",
};
const resultTones = { started: "ok", taken: "ok", queued: "accent", skipped: "warn" } as const;

function explain({ result, reason, case_id }: FiringView): ReactNode {
  if (case_id)
    return (
      <>
        {result === "taken" ? "It was awaited by" : "Became"} <CaseLink caseId={case_id} />
      </>
    );
  if (reason === "key_in_use") return "It waits behind a case or a delivery with the same key.";
  if (result === "queued") return "It waits its turn, in order of arrival.";
  return reason && (skipReasons[reason] ?? humanize(reason));
}

const firingColumns: Column<FiringView>[] = [
  {
    header: "Due",
    cell: ({ due_at, last_due_at, count }) => (
      <>
        <LocalTime at={due_at} />
        {count > 1 && (
          <span className="text-muted">
            {" "}
            to <LocalTime at={last_due_at} />
          </span>
        )}
      </>
    ),
  },
  {
    header: "Result",
    cell: ({ result, count }) => (
      <Badge tone={resultTones[result]}>
        {humanize(result)}
        {count > 1 && ` ${count.toLocaleString("en-US")} times`}
      </Badge>
    ),
  },
  { header: "Source", cell: ({ source }) => sourceWords[source], className: "text-muted" },
  { header: "What happened", cell: explain },
];

export function FiringsTab({ loop: { loop_id } }: { loop: LoopView }): ReactNode {
  const empty = (
    <Empty icon={CalendarClock} title="It has not fired yet">
      Each time that it is due, gets a delivery or is started by hand will be listed here.
    </Empty>
  );
  return (
    <Panel flush title="Firings" description="Each occasion to start a case, and what came of it.">
      <PagedList paged={usePaged("list_firings", { loop_id })} empty={empty}>
        {(firings) => (
          <Table label="Firings" columns={firingColumns} rows={firings} rowKey={(firing) => firing.firing_id} />
        )}
      </PagedList>
    </Panel>
  );
}
