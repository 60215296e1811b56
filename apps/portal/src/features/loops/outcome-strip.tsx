import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { caseStatusLooks } from "../../ui/status";
import { toneFill } from "../../ui/tone";

/** The latest cases as bars, oldest on the left. A bad ending is taller, so it shows without its colour. */
export function OutcomeStrip({ outcomes }: { outcomes: LoopView["recent_outcomes"] }): ReactNode {
  if (outcomes.length === 0) return <span className="whitespace-nowrap text-muted">No cases yet</span>;
  const tally = Object.keys(caseStatusLooks).flatMap((status) => {
    const count = outcomes.filter((outcome) => outcome.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  const label = `Recent cases: ${tally.join(", ")}`;
  return (
    <span role="img" aria-label={label} title={label} className="inline-flex h-4.5 items-end gap-0.5 align-middle">
      {outcomes.toReversed().map(({ case_id, status }) => (
        <span
          key={case_id}
          className={`w-1.5 rounded-xs ${toneFill[caseStatusLooks[status].tone]} ${status === "failed" || status === "escalated" ? "h-full" : "h-3"}`}
        />
      ))}
    </span>
  );
}
