import type { LoopView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { countOf, humanize } from "../../lib/format";
import { Button, buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { LocalTime } from "../../ui/time";
import { haltRequest, useHaltOf } from "../halts/use-halts";
import { useIsBackingOff, useManageBar } from "./state";

const pauseExplanations: Record<string, string> = {
  quality_too_low: "Too few of its recent cases passed their quality checks. Look at them, then revise or resume it.",
  action_changed: "An action that it uses has changed since it was approved. Read the summary again before you resume.",
};

/** Whatever keeps a loop from running, with the way out. */
export function LoopNotices({ loop }: { loop: LoopView }): ReactNode {
  const { loop_id, status, paused_reason, backoff_until, open_cases, queued_deliveries, spec } = loop;
  const isBackingOff = useIsBackingOff(loop);
  const [halt, mayHalt] = [useHaltOf(loop), useManageBar(loop) === null];
  const goOn = open_cases > 0 && !halt;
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
              Halt them too
            </Button>
          )
        }
      >
        {pauseExplanations[paused_reason ?? ""] ?? "No new case starts until it is resumed."}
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
        action={seeCases}
      >
        Nothing starts by itself until <LocalTime at={backoff_until} />. One completed case clears this.{queued}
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
  const cards = useOperation("list_cards", { loop_id: loopId, status: "open", limit: 5 }).data?.items;
  // An escalation's case has ended, so answering it makes no room.
  const card = cards?.find(({ kind }) => kind !== "escalation");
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
      : {failed.outcome?.reason}
    </p>
  );
}
