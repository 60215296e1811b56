import type { LoopView } from "@loopgate/spec";
import { History, User } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../api/queries";
import { humanize } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Quoted } from "../../ui/quoted";
import { Empty } from "../../ui/states";
import { PagedList } from "../../ui/table";
import { LocalTime } from "../../ui/time";

export function EventLog({ loop: { loop_id, version } }: { loop: LoopView }): ReactNode {
  return (
    <Panel flush title={`What was done to version ${version}`}>
      <PagedList
        paged={usePaged("list_events", { loop_id, type: "loop" })}
        empty={<Empty icon={History} title="Nothing is on record" />}
      >
        {(events) => (
          <ol className="divide-y text-sm">
            {events.map(({ event_id, type, actor, at, data: { note, reason, detail } }) => (
              <li key={event_id} className="grid grid-cols-1 gap-2 px-4 py-2.5">
                <p className="flex flex-wrap justify-between gap-x-4">
                  <span className="wrap-anywhere">
                    <span className="font-medium">{humanize(type.replace(/^loop\./, ""))}</span> by{" "}
                    {actor.kind === "gateway" ? "Loopgate" : actor.name}
                    {actor.kind === "agent" && " (agent)"}
                    {typeof reason === "string" && <span className="text-muted"> · {humanize(reason)}</span>}
                  </span>
                  <span className="text-muted">
                    <LocalTime at={at} />
                  </span>
                </p>
                {typeof detail === "string" && <p className="their-text text-muted">{detail}</p>}
                {typeof note === "string" && (
                  <Quoted source="Their note" icon={User}>
                    {note}
                  </Quoted>
                )}
              </li>
            ))}
          </ol>
        )}
      </PagedList>
    </Panel>
  );
}
