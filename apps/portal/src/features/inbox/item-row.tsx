import { standingApprovals } from "@loopgate/spec";
import { Link, linkOptions } from "@tanstack/react-router";
import type { MouseEvent, ReactNode } from "react";
import { cn } from "../../lib/cn";
import { IconTile } from "../../ui/badge";
import { Checkbox } from "../../ui/form";
import { RelativeTime, TimeLeft } from "../../ui/time";
import { editedArgs, isEdited, useDrafts } from "../cards/draft";
import { glance } from "../cases/words";
import type { Item } from "./items";

export function rowLinkId({ id }: Item): string {
  return `inbox-${id}`;
}

interface ItemRowProps {
  item: Item;
  isCurrent: boolean;
  isTicked: boolean;
  onFocus(): void;
  /** Unset if it cannot be decided together with those that are selected. */
  onTick: (() => void) | undefined;
  /** Where it is set, a plain click opens the item beside the list. */
  onPreview: (() => void) | undefined;
}

export function ItemRow({ item, isCurrent, isTicked, onFocus, onTick, onPreview }: ItemRowProps): ReactNode {
  const { id, card, loop, look, title } = item;
  const draftOf = useDrafts();
  const args = card && editedArgs(card, draftOf(card));
  const address = card
    ? linkOptions({ to: "/cards/$card_id", params: { card_id: id } })
    : linkOptions({ to: "/loops/$loop_id", params: { loop_id: id } });
  const click = (event: MouseEvent): void => {
    const isEnterOnCurrent = event.detail === 0 && isCurrent;
    if (!onPreview || isEnterOnCurrent || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onPreview();
  };
  return (
    <li
      onFocus={onFocus}
      className={cn(
        "relative flex gap-3 py-3 pr-3.5 hover:bg-sunken",
        isCurrent && "md:bg-sunken md:shadow-[inset_2px_0_var(--color-primary)]",
      )}
    >
      <Checkbox
        aria-label={`Select ${title}`}
        title={
          onTick
            ? undefined
            : item.options.length > 0
              ? "Only things of one kind can be decided together."
              : "This is for someone else to decide."
        }
        checked={isTicked}
        disabled={!onTick}
        onChange={() => onTick?.()}
        className="z-1 -my-3 -mr-2 pt-4 pr-2 pl-3.5"
      />
      <IconTile tone={look.tone} icon={look.icon} />
      <div className="min-w-0 flex-1 text-sm">
        <Link
          {...address}
          id={rowLinkId(item)}
          onClick={click}
          className="stretched wrap-anywhere line-clamp-2 font-medium"
        >
          {title}
        </Link>
        {card?.action && <p className="truncate">{glance(typeof args === "object" ? args : card.args)}</p>}
        <p className="mt-0.5 flex items-center gap-2 text-muted text-xs">
          <span className="truncate">
            {look.label} · {card ? card.subject : `from ${loop.proposer.name}`}
          </span>
          {card && card.approvals > 1 && (
            <span className="shrink-0 font-medium">
              {standingApprovals(card).length} of {card.approvals}
            </span>
          )}
          {card && isEdited(card, draftOf(card)) && <span className="font-medium text-warn">Edited</span>}
          {card?.rollout === "shadow" && <span className="font-medium text-held">Shadow</span>}
          <span className="ml-auto flex">
            {card?.expires_at ? <TimeLeft until={card.expires_at} /> : <RelativeTime at={(card ?? loop).created_at} />}
          </span>
        </p>
      </div>
    </li>
  );
}
