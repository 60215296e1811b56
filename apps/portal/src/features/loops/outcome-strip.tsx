import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { caseStatusLooks } from "../../ui/status";
import { toneFill } from "../../ui/tone";

const slots = Array.from({ length: 20 }, (_, slot) => slot);

/** The latest cases as bars, oldest on the left. A bad ending is taller, so it shows without its colour. */
export function OutcomeStrip({ outcomes }: { outcomes: LoopView["recent_outcomes"] }): ReactNode {
  const tally = Object.keys(caseStatusLooks).flatMap((status) => {
    const count = outcomes.filter((outcome) => outcome.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  const label = `Recent cases: ${tally.join(", ") || "none"}`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="inline-flex h-4.5 items-center gap-0.5 align-middle max-sm:*:nth-[-n+6]:hidden"
    >
      {slots.slice(outcomes.length).map((slot) => (
        <span key={slot} className="h-3 w-1 rounded-xs bg-hover" />
      ))}
      {outcomes
        .slice(0, slots.length)
        .toReversed()
        .map(({ case_id, status }) => (
          <span
            key={case_id}
            className={`w-1 rounded-xs ${toneFill[caseStatusLooks[status].tone]} ${status === "failed" || status === "escalated" ? "h-full" : "h-3"}`}
          />
        ))}
    </span>
  );
}
