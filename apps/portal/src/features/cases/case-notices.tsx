import { type CaseView, describeUnknownOutcomes, type Outcome, type Rollout } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { humanize } from "../../lib/format";
import { Notice } from "../../ui/notice";
import { caseStatusLooks } from "../../ui/status";
import { plainCause } from "./words";

/** For the outcomes that are named after a field of the spec, or after the gateway's insides. */
const outcomeTitles: Partial<Record<string, string>> = {
  max_wall_clock: "It ran out of time",
  max_nodes_per_case: "It took as many steps as a case may",
  max_spend_usd: "It reached what a case may spend",
  max_daily_spend_usd: "The loop reached what it may spend in a day",
  escalations_full: "It could not escalate, since too many escalations are open",
  expression_failed: "A value was missing or wrong",
};

/** How the case ended, and what its steps alone would not make plain. `rollout` is the one that holds for it now. */
export function CaseNotices({ run, rollout }: { run: CaseView; rollout: Rollout }): ReactNode {
  const unknown = describeUnknownOutcomes(run);
  const wasDemoted =
    run.rollout === "active" &&
    (run.outcome ? run.steps.some(({ status }) => status === "held") : rollout === "shadow");
  return (
    <>
      {run.outcome && <Ending run={run} outcome={run.outcome} />}
      {unknown && (
        <Notice tone="warn" title="A change may have been made">
          {unknown}
        </Notice>
      )}
      {wasDemoted && (
        <Notice tone="held" title="Its loop was put back in shadow">
          This case began while the loop was active. From then on, its changes {run.outcome ? "were" : "are"} held and
          not sent.
        </Notice>
      )}
    </>
  );
}

function Ending({ run: { case_id, status }, outcome }: { run: CaseView; outcome: Outcome }): ReactNode {
  const { tone, icon } = caseStatusLooks[status];
  const events = useOperation(
    "list_events",
    { case_id, type: "case.cancelled", limit: 1 },
    { enabled: status === "cancelled" },
  );
  const canceller = events.data?.items[0]?.actor.name;
  const title = canceller ? `Cancelled by ${canceller}` : (outcomeTitles[outcome.code] ?? humanize(outcome.code));
  const cause = plainCause(outcome);
  const reason = <p className="their-text">{outcome.reason}</p>;
  return (
    <Notice tone={tone} icon={icon} title={title}>
      {cause ? (
        <>
          {cause}
          <details className="mt-1">
            <summary className="cursor-pointer text-muted">For the loop's author</summary>
            {reason}
          </details>
        </>
      ) : (
        outcome.reason !== `${title}.` && reason
      )}
    </Notice>
  );
}
