import { isQualityTooLow, passRate, scoreAssertions, withScore } from "@loopgate/engine";
import type { Quality } from "@loopgate/spec";
import { newId } from "../../platform/db/ids";
import { openLoopCard } from "../../runtime/cards/case-cards";
import { pauseByGateway } from "../../runtime/loops/pause-by-gateway";
import type { DueCase } from "../../runtime/store/due";
import { changeCase } from "../../runtime/store/due";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { LockedLoop } from "../../runtime/store/locked-loop";
import type { Store } from "../../runtime/store/store";
import type { StoredCase } from "../../runtime/store/stored-case";

/** For a loop with no judges. */
export function scoreByAssertions(store: Store, due: DueCase): Promise<void> {
  return changeCase(store, due, (lineage, stored) => {
    if (stored.scoreAt === null) return;
    giveScore(lineage, stored, scoreAssertions(lineage.loop(stored.loopId).program, stored.state));
  });
}

export function giveScore(lineage: LockedLineage, stored: StoredCase, results: Quality["results"]): void {
  const { id, rollout, endedAt } = stored.state;
  const loop = lineage.loop(stored.loopId);
  const passed = results.every((result) => result.passed);
  lineage.putCase({ ...stored, scoreAt: null, scoreHolder: null, quality: { passed, results } });
  lineage.record({ type: "case.scored", loop_id: loop.id, case_id: id, data: { passed } });

  // The second test settles a case that ended in the very millisecond of an activation.
  const isFromBefore = (endedAt ?? 0) < (loop.scoresSince ?? 0) || (rollout === "shadow" && loop.rollout === "active");
  if (isFromBefore) return;
  lineage.changeLoop(loop, { scores: withScore(loop.scores, passed) });
  const isActing = loop.status === "approved" && loop.rollout === "active";
  if (isActing && isQualityTooLow(loop.scores, loop.spec.quality)) pauseForQuality(lineage, loop, id, results);
}

/** The card is opened whatever `max_open` says: a pause that nobody hears of would stop the loop for good. */
function pauseForQuality(lineage: LockedLineage, loop: LockedLoop, caseId: string, results: Quality["results"]): void {
  const { quality, escalation } = loop.spec;
  const { scores } = loop;
  const detail = `${scores.filter(Boolean).length} of its last ${scores.length} scored cases passed, and ${Math.round(quality.min_pass_rate * 100)}% must.`;
  pauseByGateway(lineage, loop, "quality_too_low", detail);
  const audience = [escalation.to].flat().map((name) => (name.startsWith("team:") ? name : name.toLowerCase()));
  openLoopCard(lineage, loop, null, {
    cardId: newId(),
    kind: "escalation",
    step: null,
    question: `This loop was paused for low quality: ${detail} Look at its cases, then resume or revise it.`,
    details: {
      pass_rate: passRate(scores),
      min_pass_rate: quality.min_pass_rate,
      last_case_id: caseId,
      failed_rubrics: results.filter(({ passed }) => !passed).map(({ name, reason = null }) => ({ name, reason })),
    },
    fields: [],
    action: null,
    effect: null,
    args: null,
    rollout: "active",
    audience: [...new Set(audience)],
    approvals: 1,
    expiresAt: null,
  });
}
