import type { GateKind, GoalDetail, GoalWait, Proof } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { CirclePause, Milestone, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { LocalTime, RelativeTime } from "../../ui/time";
import { proofLooks } from "./looks";

const gateTitles: Record<GateKind, string> = {
  plan: "The plan needs approval",
  review: "The result needs a sign-off",
  budget: "A budget has run out",
  confidence: "The agent is unsure",
  policy: "A permission is needed",
  blocker: "The agent is blocked",
};

const proofTitles: Record<Proof, string> = {
  proven: "Proven: a check failed before the work, every check passes after it, and no test was changed",
  checked: "The checks pass, but that does not prove the work",
  reported: "This rests on what was reported",
};

/** Why a goal is not moving, or how it ended. */
export function GoalNotices({ goal }: { goal: GoalDetail }): ReactNode {
  const { gate, paused, wait, status, runner, owner_session, dropped } = goal;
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
      {status === "working" && runner && !owner_session && goal.form === "full" && (
        <Notice icon={Moon} title={`Waiting for the runner ${runner}`}>
          It begins once the runner is online and has room.
        </Notice>
      )}
      <Done goal={goal} />
    </>
  );
}

function Done({ goal: { proof, proof_gaps, disproved, decision } }: { goal: GoalDetail }): ReactNode {
  if (!proof) return null;
  if (disproved) {
    return (
      <Notice tone="danger" title={`Disproved by ${disproved.by.name}`}>
        <p className="their-text">{disproved.note}</p>
      </Notice>
    );
  }
  return (
    <Notice tone={proofLooks[proof].tone} icon={proofLooks[proof].icon} title={proofTitles[proof]}>
      {proof_gaps.map((gap) => (
        <p key={gap} className="their-text">
          {gap}
        </p>
      ))}
      {decision && <p className="their-text text-muted">The agent says: {decision.reason}</p>}
    </Notice>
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
