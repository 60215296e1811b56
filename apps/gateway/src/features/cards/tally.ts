import { type CardAnswer, standingApprovals } from "@loopgate/spec";
import { termsOf } from "../../runtime/cards/rules";
import type { Card } from "../../runtime/store/card";

export interface Tally {
  answers: CardAnswer[];
  /** The answers that decide the card, or null while it needs more approvals. */
  deciding: CardAnswer[] | null;
}

/** Anything but an approval decides at once. Approvals count once for each person, and only while they agree. */
export function tally(card: Card, answer: CardAnswer): Tally {
  if (answer.decision !== "approve") return { answers: [...card.answers, answer], deciding: [answer] };
  const agrees = (earlier: CardAnswer): boolean => termsOf(earlier) === termsOf(answer);
  if (standingApprovals(card).some((earlier) => earlier.by === answer.by && agrees(earlier))) {
    return { answers: card.answers, deciding: null };
  }
  const answers = [
    ...card.answers.map((earlier) => (agrees(earlier) ? earlier : { ...earlier, voided: true })),
    answer,
  ];
  const standing = standingApprovals({ answers });
  return { answers, deciding: standing.length >= card.approvals ? standing : null };
}
