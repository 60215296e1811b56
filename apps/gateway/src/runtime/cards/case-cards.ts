import type { CardRequest } from "@loopgate/engine";
import type { CardStatus } from "@loopgate/spec";
import { toInstant } from "../../platform/clock";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { StoredCase } from "../store/stored-case";

export function openCard(lineage: LockedLineage, { loopId, state }: StoredCase, request: CardRequest): void {
  openLoopCard(lineage, lineage.loop(loopId), state.id, request);
}

/** A card with no case is about the loop itself. */
export function openLoopCard(
  lineage: LockedLineage,
  loop: LockedLoop,
  caseId: string | null,
  request: CardRequest,
): void {
  const { cardId, kind, step, audience, approvals, expiresAt, ...shown } = request;
  lineage.putCard({
    id: cardId,
    mind_id: lineage.mindId,
    kind,
    loop_id: loop.id,
    case_id: caseId,
    step,
    goal_id: null,
    owner_id: lineage.ownerId,
    audience: lineage.catalog.people.audienceFor(audience, approvals, lineage.ownerId),
    approvals,
    content: { subject: loop.name, ...shown },
    status: "open",
    answers: [],
    created_at: toInstant(lineage.now),
    expires_at: toInstant(expiresAt),
    closed_at: null,
  });
  if (kind === "escalation") loop.openEscalations += 1;
  lineage.record({
    type: "card.opened",
    loop_id: loop.id,
    case_id: caseId ?? undefined,
    card_id: cardId,
    data: { kind },
    // Clearing the flag costs a write, which a Mind with no channel is spared.
    notify: lineage.catalog.notifies || kind === "escalation",
  });
}

/** For a card that nobody decided. */
export function closeCard(
  lineage: LockedLineage,
  cardId: string,
  status: Exclude<CardStatus, "open" | "answered">,
): void {
  const card = lineage.cards.get(cardId);
  if (card?.status !== "open") return;
  lineage.putCard({ ...card, status, closed_at: toInstant(lineage.now) });
  lineage.record({
    type: `card.${status}`,
    loop_id: card.loop_id ?? undefined,
    case_id: card.case_id ?? undefined,
    card_id: cardId,
  });
}
