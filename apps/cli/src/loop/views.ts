import { describeMandate, type LoopView } from "@loopgate/spec";
import { type Columns, details, localTime } from "../terminal/layout";

export const loopColumns: Columns<LoopView> = {
  id: (loop) => loop.loop_id,
  name: (loop) => loop.name,
  version: (loop) => loop.version,
  status: (loop) => loop.status,
  rollout: (loop) => loop.rollout,
  open: (loop) => loop.open_cases,
  "next run": (loop) => (loop.status === "approved" ? localTime(loop.next_runs[0]) : null),
};

export function describeLoop(loop: LoopView): string {
  const { pass_rate, scored } = loop.quality;
  return details({
    Loop: `${loop.name}, version ${loop.version}`,
    Id: loop.loop_id,
    Status: `${loop.status}${loop.paused_reason ? ` (${loop.paused_reason})` : ""}, ${loop.rollout}`,
    Owner: loop.owner,
    Proposer: loop.proposed_by,
    Description: loop.description,
    Summary: loop.summary,
    "Suggested mandate": loop.suggested_mandate && describeMandate(loop.suggested_mandate),
    [loop.status === "proposed" ? "If approved now" : "Next runs"]: loop.next_runs.map(localTime).join("\n"),
    "Open cases": loop.open_cases || null,
    "Queued deliveries": loop.queued_deliveries || null,
    "Failures in a row": loop.consecutive_failures || null,
    "Backoff until": localTime(loop.backoff_until),
    Quality: pass_rate === null ? null : `${Math.round(pass_rate * 100)}% of ${scored} scored cases passed`,
    Warnings: loop.warnings.map(({ path, message }) => `${path}: ${message}`).join("\n"),
    Portal: loop.portal_url,
  });
}
