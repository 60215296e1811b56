import {
  type CardAnswer,
  canonicalJson,
  type Decision,
  invalid,
  optionsOfCard,
  Refusal,
  type Rollout,
  standingValues,
} from "@loopgate/spec";
import { isAdmin, type Principal } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Card } from "../store/card";

/** The entries of an audience that name this person, `owner` aside. */
export function namesOf({ person }: Principal): string[] {
  return [person.email, ...person.teams.map((team) => `team:${team}`)];
}

/** Someone in the audience, or an admin where one approval is enough. Never an agent. */
export function mayAnswer(card: Card, principal: Principal): boolean {
  if (principal.kind !== "person" || principal.onlyReads || card.kind === "connection") return false;
  if (card.audience.includes("owner") && card.owner_id === principal.person.id) return true;
  return (
    namesOf(principal).some((name) => card.audience.includes(name)) || (isAdmin(principal) && card.approvals === 1)
  );
}

export function checkAnswerable(
  card: Card,
  principal: Principal,
  { decision, revision }: { decision: Decision; revision?: number | undefined },
): void {
  if (card.status !== "open") throw closed(card);
  if (!mayAnswer(card, principal)) {
    throw new Refusal("not_yours", `This card is for ${card.audience.join(", ")}. Ask one of them to answer it.`);
  }
  const options = optionsOfCard({ kind: card.kind, details: card.content.details });
  if (!options.includes(decision))
    throw invalid([{ path: "decision", message: `This card takes ${options.join(" or ")}.` }]);
  if (revision !== undefined && revision !== revisionOf(card)) {
    const detail =
      "This card's values or ticks have changed since you read it. Your answer changed nothing: read it again.";
    throw new Refusal("card_changed", detail, { revision: revisionOf(card) });
  }
}

/** What an approval agrees to. */
export function termsOf({ values = {}, picked }: Pick<CardAnswer, "values" | "picked">): string {
  return canonicalJson([values, picked ?? null]);
}

/** Nothing of a card changes but its values and ticks, and those only with an approval. */
export function revisionOf({ answers, content: { fields = [], pick } }: Card): number {
  const first = { values: standingValues({ answers: [], fields }), picked: pick && [...pick.keys()] };
  const history = [first, ...answers.filter(({ values }) => values)].map(termsOf);
  return history.filter((terms, at) => terms !== history[at - 1]).length;
}

/** A demotion holds the calls of cases that are already open, so it changes what their cards lead to. */
export function underRollout(card: Card, loopRollout: Rollout): Card {
  const isHeld = loopRollout === "shadow" && followsItsLoop(card);
  return isHeld ? { ...card, content: { ...card.content, rollout: "shadow" } } : card;
}

/** An escalation's case has ended, so nothing follows from it. */
export function followsItsLoop({ status, kind, content }: Card): boolean {
  return status === "open" && kind !== "escalation" && content.rollout === "active";
}

function closed(card: Card): Refusal {
  const winner = card.status === "answered" ? card.answers.at(-1) : undefined;
  const facts = { card_status: card.status, decision: winner?.decision ?? null, by: winner?.by ?? null };
  const what = winner
    ? `${winner.by} already answered this card with ${winner.decision}.`
    : `This card ${card.status === "expired" ? "has expired" : "was withdrawn"}.`;
  return new Refusal("card_closed", `${what} Your answer changed nothing.`, facts);
}

export function answerOf(
  { person, key }: Principal,
  given: { decision: Decision; note?: string | undefined },
  now: number,
): CardAnswer {
  return {
    by: person.email,
    by_name: person.name,
    ...(key && { key }),
    decision: given.decision,
    note: given.note ?? null,
    at: toInstant(now),
  };
}
