import type { GateKind, GoalDetail, GoalWait } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { CirclePause, Milestone, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { LocalTime, RelativeTime } from "../../ui/time";

const gateTitles: Record<GateKind, string> = {
  plan: "The plan needs approval",
  review: "The result needs a sign-off",
  budget: "A budget has run out",
  confidence: "The agent is unsure",
  policy: "The agent asks for permission",
  blocker: "The agent is blocked",
};

/** Why a goal is not moving, or how it ended. */
export function GoalNotices({
  goal: { gate, paused, wait, status, decision, dropped },
}: {
  goal: GoalDetail;
}): ReactNode {
  return (
    <>
      {gate && (
        <Notice
          tone="warn"
          icon={Milestone}
          title={gateTitles[gate.gate]}
          action={
            <Link
              to="/cards/$card_id"
              params={{ card_id: gate.card_id }}
              className={buttonClass({ variant: "primary" })}
            >
              Answer it
            </Link>
          }
        >
          <p className="their-text">{gate.question}</p>
        </Notice>
      )}
      {paused && (
        <Notice tone="warn" icon={CirclePause} title={`${paused.halt_id ? "Halted" : "Paused"} by ${paused.by.name}`}>
          <p className="their-text">{paused.note ?? "No work is accepted until it is resumed."}</p>
        </Notice>
      )}
      {wait && <Sleeping wait={wait} />}
      {dropped && (
        <Notice title={`Dropped by ${dropped.by.name}`}>
          <p className="their-text">{dropped.note ?? "No reason was given."}</p>
        </Notice>
      )}
      {status === "done" && decision && (
        <Notice tone="ok" title="Done: every criterion is checked off">
          <p className="their-text">The agent says: {decision.reason}</p>
        </Notice>
      )}
    </>
  );
}

function Sleeping({ wait }: { wait: GoalWait }): ReactNode {
  return (
    <Notice icon={Moon} title={wait.usage_limit ? "The agent has hit a usage limit" : "The agent is waiting"}>
      <p className="their-text">{[wait.for, wait.reason].filter(Boolean).join(" · ")}</p>
      <p className="text-muted">
        {wait.wake_at ? (
          <>
            Loopgate wakes it <RelativeTime at={wait.wake_at} /> (<LocalTime at={wait.wake_at} />
            ).
          </>
        ) : (
          "It is parked until someone takes it up again."
        )}
      </p>
    </Notice>
  );
}
