import type { EventView, eventsCsvPath } from "@loopgate/spec";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Bot, ChevronRight, Cog, Download, ScrollText, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePaged } from "../../../api/queries";
import { cn } from "../../../lib/cn";
import { hasContent } from "../../../lib/values";
import { buttonClass } from "../../../ui/button";
import { JsonView } from "../../../ui/json-view";
import { LookFilter } from "../../../ui/look-filter";
import { Panel } from "../../../ui/page";
import { Empty } from "../../../ui/states";
import { PagedList } from "../../../ui/table";
import { LocalTime } from "../../../ui/time";
import { eventTopics } from "../search";
import { deedOf } from "./sentence";

const CSV_PATH: typeof eventsCsvPath = "/v1/events.csv";
const actorIcons = { person: User, agent: Bot, gateway: Cog };

export function AuditPage(): ReactNode {
  const { type } = useSearch({ from: "/shell/settings/audit" });
  const navigate = useNavigate({ from: "/settings/audit" });
  const actions = (
    <>
      <LookFilter
        label="About"
        any="Everything"
        looks={eventTopics}
        value={type}
        onChange={(value) => navigate({ search: { type: value }, replace: true })}
      />
      <a href={type ? `${CSV_PATH}?type=${type}` : CSV_PATH} download className={buttonClass()}>
        <Download /> Export CSV
      </a>
    </>
  );
  return (
    <Panel flush title="Audit log" description="Who did what, newest first." actions={actions}>
      <PagedList
        paged={usePaged("list_events", { type })}
        empty={<Empty icon={ScrollText} title="Nothing of this kind is on record" />}
      >
        {(events) => (
          <ol aria-label="Audit log" className="divide-y text-sm">
            {events.map((event) => (
              <Event key={event.event_id} event={event} />
            ))}
          </ol>
        )}
      </PagedList>
    </Panel>
  );
}

function Event({ event }: { event: EventView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { actor, at } = event;
  const Icon = actorIcons[actor.kind];
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex w-full gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-sunken"
      >
        <Icon className="mt-0.5 text-muted" />
        <span className="flex min-w-0 flex-1 justify-between gap-x-4 max-sm:flex-col">
          <span className="wrap-anywhere">
            <bdi className="font-medium">{actor.name}</bdi>
            {actor.kind === "agent" && " (agent)"} {deedOf(event)}
          </span>
          <span className="text-muted max-sm:text-xs">
            <LocalTime at={at} />
          </span>
        </span>
        <ChevronRight className={cn("mt-0.5 text-muted", isOpen && "rotate-90")} />
      </button>
      {isOpen && <Details event={event} />}
    </li>
  );
}

function Details({ event: { type, data, loop_id, case_id, card_id, goal_id } }: { event: EventView }): ReactNode {
  const className = buttonClass({ size: "sm" });
  return (
    <div className="grid grid-cols-1 gap-2 pt-1 pr-4 pb-3 pl-11">
      {hasContent(data) ? <JsonView label={type} value={data} /> : <code className="text-muted text-xs">{type}</code>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {loop_id && (
          <Link to="/loops/$loop_id" params={{ loop_id }} className={className}>
            Open the loop
          </Link>
        )}
        {case_id && (
          <Link to="/cases/$case_id" params={{ case_id }} className={className}>
            Open the case
          </Link>
        )}
        {goal_id && (
          <Link to="/goals/$goal" params={{ goal: goal_id }} className={className}>
            Open the goal
          </Link>
        )}
        {card_id && (
          <Link to="/cards/$card_id" params={{ card_id }} className={className}>
            Open the card
          </Link>
        )}
      </div>
    </div>
  );
}
