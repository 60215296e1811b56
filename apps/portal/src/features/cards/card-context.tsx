import type { CardView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { humanize } from "../../lib/format";
import { hasContent } from "../../lib/values";
import { Badge } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { JsonView } from "../../ui/json-view";
import { Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { LookBadge, rolloutLooks } from "../../ui/status";
import { RelativeTime, TimeLeft } from "../../ui/time";
import { Timeline } from "../cases/timeline";
import { audienceOf } from "./decisions";

const STEPS_SHOWN = 6;

export function CardBadges({ card }: { card: CardView }): ReactNode {
  return (
    <>
      {card.gate && <Badge>{humanize(card.gate)}</Badge>}
      {card.status !== "open" && <Badge>{humanize(card.status)}</Badge>}
      {card.rollout && <LookBadge look={rolloutLooks[card.rollout]} />}
    </>
  );
}

export function CardByline({ card }: { card: CardView }): ReactNode {
  const { loop_id, goal_id, subject } = card;
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-0.5">
      {loop_id ? (
        <Link to="/loops/$loop_id" params={{ loop_id }} className="link">
          {subject}
        </Link>
      ) : goal_id ? (
        <Link to="/goals/$goal" params={{ goal: goal_id }} className="link">
          {subject}
        </Link>
      ) : (
        <Link to="/settings/connections" className="link">
          {subject}
        </Link>
      )}
      <span>
        For {audienceOf(card)}, <RelativeTime at={card.created_at} />
      </span>
      {card.status === "open" && card.expires_at && <TimeLeft until={card.expires_at} />}
    </span>
  );
}

/** The case's inputs and its last steps before this card. */
export function WhatLedHere({ card: { case_id, card_id } }: { card: CardView }): ReactNode {
  const query = useOperation("find_case", { case_id: case_id ?? "" }, { enabled: case_id !== null });
  if (!case_id) return null;
  const whole = (
    <Link to="/cases/$case_id" params={{ case_id }} className={buttonClass({ size: "sm" })}>
      Open the case
    </Link>
  );
  return (
    <Panel title="What led here" actions={whole}>
      <Loaded query={query}>
        {(run) => {
          const end = run.steps.findIndex((step) => step.card_id === card_id) + 1 || run.steps.length;
          return (
            <>
              {hasContent(run.inputs) && <JsonView label="Inputs" value={run.inputs} />}
              <Timeline run={run} from={Math.max(0, end - STEPS_SHOWN)} to={end} quiet />
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
