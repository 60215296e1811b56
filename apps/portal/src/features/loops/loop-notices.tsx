import type { LoopView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { countOf, humanize } from "../../lib/format";
import { Button, buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { LocalTime } from "../../ui/time";
import { plainCause } from "../cases/words";
import { haltRequest, useHaltOf } from "../halts/use-halts";
import { GoOnNow } from "./go-on-now";
import { useIsBackingOff, useManageBar } from "./state";

const pauseExplanations: Record<string, string> = {
  quality_too_low: "Too few of its recent cases passed their quality checks. Look at them, then revise or resume it.",
  action_changed: "An action that it uses has changed since it was approved. Read the summary again before you resume.",
  deliveries_waiting:
    "It took over the queue of a paused version. Only if it is active when you resume it are they acted on.",
  schedule_broken: "Its schedule can no longer be worked out. Revise it, with a new trigger.",
};

/** Whatever keeps a loop from running, with the way out. */
export function LoopNotices({ loop }: { loop: LoopView }): ReactNode {
  const { loop_id, status, paused_reason, backoff_until, open_cases, queued_deliveries, spec } = loop;
  const isBackingOff = useIsBackingOff(loop);
  const [halt, mayHalt] = [useHaltOf(loop), useManageBar(loop) === null];
  const goOn = open_cases > 0 && !halt && loop.rollout === "active";
  const queued = queued_deliveries > 0 && ` ${countOf(queued_deliveries, "delivery is", "deliveries are")} queued.`;
  const seeCases = (
    <Link to="/loops/$loop_id" params={{ loop_id }} search={{ tab: "cases" }} className={buttonClass({ size: "sm" })}>
      See its cases
    </Link>
  );
  if (status === "paused") {
    return (
      <Notice
        tone="warn"
        title={paused_reason ? `Paused by Loopgate: ${humanize(paused_reason).toLowerCase()}` : "Paused"}
        action={
          mayHalt &&
          goOn && (
            <Button size="sm" onClick={() => haltRequest.set({ loopId: loop_id })}>
              Halt the loop
            </Button>
          )
        }
      >
        {pauseExplanations[paused_reason ?? ""] ?? "No new case starts until it is resumed."}
        {loop.changed_actions.length > 0 && ` What changed: ${loop.changed_actions.join(", ")}.`}
        {goOn && ` ${countOf(open_cases, "open case goes", "open cases go")} on, and may still send.`}
        {queued}
      </Notice>
    );
  }
  if (isBackingOff && backoff_until) {
    return (
      <Notice
        tone="danger"
        title={`Backing off after ${countOf(loop.consecutive_failures, "failure", "failures in a row")}`}
        action={
          <div className="flex gap-2">
            {seeCases}
            <GoOnNow loop={loop} />
          </div>
        }
      >
        Nothing starts by itself until <LocalTime at={backoff_until} />. One completed case clears this.
        {"webhook" in spec.trigger && " Even one delivery with bad data makes all the others wait."}
        {queued}
        <LastFailure loopId={loop_id} />
      </Notice>
    );
  }
  if (status === "approved" && open_cases >= spec.budget.max_open_cases) {
    return (
      <Notice icon={Hourglass} title="At capacity" action={<WayOut loopId={loop_id} otherwise={seeCases} />}>
        It has {countOf(open_cases, "open case")}, which is all it has room for. No other starts until one ends.{queued}
      </Notice>
    );
  }
  if (status === "approved" && loop.consecutive_failures > 0) {
    return (
      <Notice
        tone="warn"
        title={`${countOf(loop.consecutive_failures, "failure", "failures in a row")}, and no case has completed since`}
        action={seeCases}
      >
        It will run again when it is next due.
        <LastFailure loopId={loop_id} />
      </Notice>
    );
  }
  return null;
}

/** An open case most often waits for a person. */
function WayOut({ loopId, otherwise }: { loopId: string; otherwise: ReactNode }): ReactNode {
  const waiting = useOperation("list_cases", { loop_id: loopId, status: "waiting", limit: 1 }).data?.items[0];
  const cards = useOperation(
    "list_cards",
    { case_id: waiting?.case_id, status: "open", limit: 1 },
    { enabled: Boolean(waiting) },
  );
  const card = waiting && cards.data?.items[0];
  if (!card) return otherwise;
  return (
    <Link
      to="/cards/$card_id"
      params={{ card_id: card.card_id }}
      className={buttonClass({ size: "sm", variant: "primary" })}
    >
      Open the waiting card
    </Link>
  );
}

function LastFailure({ loopId }: { loopId: string }): ReactNode {
  const failed = useOperation("list_cases", { loop_id: loopId, status: "failed", limit: 1 }).data?.items[0];
  if (!failed) return null;
  return (
    <p className="their-text mt-1 line-clamp-3">
      <Link to="/cases/$case_id" params={{ case_id: failed.case_id }} className="link">
        The last failure
      </Link>
      : {failed.outcome && (plainCause(failed.outcome) ?? failed.outcome.reason)}
    </p>
  );
}
