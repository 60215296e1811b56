import type { EventView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Bot, ChevronRight, Cog, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../../../lib/cn";
import { describeKey } from "../../../lib/keys";
import { hasContent } from "../../../lib/values";
import { buttonClass } from "../../../ui/button";
import { JsonView } from "../../../ui/json-view";
import { LocalTime } from "../../../ui/time";
import { deedOf } from "./sentence";

const actorIcons = { person: User, agent: Bot, gateway: Cog };

export function EventRow({ event }: { event: EventView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { actor, at, about, goal_id } = event;
  const particulars = [
    about && `${goal_id ? "Goal" : "Loop"} ${about}`,
    actor.email && `${actor.kind === "agent" ? "for" : "by"} ${actor.email}`,
    actor.key && describeKey(actor.key),
  ];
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
            <span className="block text-muted text-xs">{particulars.filter(Boolean).join(" · ")}</span>
          </span>
          <span className="shrink-0 text-muted max-sm:text-xs">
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
