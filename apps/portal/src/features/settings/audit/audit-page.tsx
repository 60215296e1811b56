import type { eventsCsvPath } from "@loopgate/spec";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Download, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { usePaged } from "../../../api/queries";
import { Button, buttonClass } from "../../../ui/button";
import { Field, SearchInput, TextInput } from "../../../ui/form";
import { LookFilter } from "../../../ui/look-filter";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { PagedList } from "../../../ui/table";
import { LoopFilter } from "../../cases/loop-filter";
import { useWholeList } from "../parts";
import { type AuditFilters, eventTopics } from "../search";
import { EventRow } from "./event-row";

const CSV_PATH: typeof eventsCsvPath = "/v1/events.csv";

export function AuditPage(): ReactNode {
  const filters = useSearch({ from: "/shell/settings/audit" });
  const navigate = useNavigate({ from: "/settings/audit" });
  const { type, search, loop_id, person_id, from, to } = filters;
  const input = { type, search, loop_id, person_id, since: from && startOf(from, 0), until: to && startOf(to, 1) };
  const query = new URLSearchParams(Object.entries(input).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  const exportCsv = (
    <a href={query.size > 0 ? `${CSV_PATH}?${query}` : CSV_PATH} download className={buttonClass()}>
      <Download /> Export CSV
    </a>
  );
  const clear = query.size > 0 && <Button onClick={() => navigate({ search: {} })}>Clear filters</Button>;
  return (
    <Panel flush title="Audit log" description="Who did what, newest first." actions={exportCsv}>
      <Filters
        filters={filters}
        onChange={(change) => navigate({ search: (before) => ({ ...before, ...change }), replace: true })}
      />
      <PagedList
        paged={usePaged("list_events", input)}
        empty={<Empty icon={ScrollText} title="Nothing of this kind is on record" action={clear} />}
      >
        {(events) => (
          <ol aria-label="Audit log" className="divide-y text-sm">
            {events.map((event) => (
              <EventRow key={event.event_id} event={event} />
            ))}
          </ol>
        )}
      </PagedList>
    </Panel>
  );
}

function Filters({ filters, onChange }: { filters: AuditFilters; onChange(change: AuditFilters): void }): ReactNode {
  const people = useWholeList("list_people").data ?? [];
  return (
    <div className="flex flex-wrap items-end gap-2 border-b p-4">
      <SearchInput
        label="Search the log"
        value={filters.search ?? ""}
        onSearch={(text) => onChange({ search: text || undefined })}
        className="w-full"
      />
      <LookFilter
        label="About"
        any="Everything"
        looks={eventTopics}
        value={filters.type}
        onChange={(type) => onChange({ type })}
      />
      <LookFilter
        label="Person"
        any="Anyone"
        looks={Object.fromEntries(people.map(({ person_id, email }) => [person_id, { label: email }]))}
        value={filters.person_id}
        onChange={(person_id) => onChange({ person_id })}
      />
      <LoopFilter loopId={filters.loop_id} onChange={(loop_id) => onChange({ loop_id })} />
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={end === "from" ? "From" : "To"} className="max-sm:flex-1 max-sm:basis-32">
          <TextInput
            type="date"
            max="9998-12-31"
            value={filters[end] ?? ""}
            onChange={(event) => onChange({ [end]: event.target.value || undefined })}
          />
        </Field>
      ))}
    </div>
  );
}

function startOf(day: string, daysLater: number): string {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return start.toISOString();
}
