import { type CardAnswer, type Decision, invalid, optionsOfCard, Refusal } from "@loopgate/spec";
import { isAdmin, type Principal } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Card } from "../store/card";

/** The entries of an audience that name this person, `owner` aside. */
export function namesOf({ person }: Principal): string[] {
  return [person.email, ...person.teams.map((team) => `team:${team}`)];
}

/** Someone in the audience, or an admin where one approval is enough. Never an agent. */
export function mayAnswer(card: Card, principal: Principal): boolean {
  if (principal.kind !== "person") return false;
  if (card.audience.includes("owner") && card.owner_id === principal.person.id) return true;
  return (
    namesOf(principal).some((name) => card.audience.includes(name)) || (isAdmin(principal) && card.approvals === 1)
  );
}

export function checkAnswerable(card: Card, principal: Principal, decision: Decision): void {
  if (card.status !== "open") throw closed(card);
  if (!mayAnswer(card, principal)) {
    throw new Refusal("not_yours", `This card is for ${card.audience.join(", ")}. Ask one of them to answer it.`);
  }
  const options = optionsOfCard({ kind: card.kind, details: card.content.details });
  if (!options.includes(decision))
    throw invalid([{ path: "decision", message: `This card takes ${options.join(" or ")}.` }]);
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
  { person }: Principal,
  given: { decision: Decision; note?: string | undefined },
  now: number,
): CardAnswer {
  return {
    by: person.email,
    by_name: person.name,
    decision: given.decision,
    note: given.note ?? null,
    at: toInstant(now),
  };
}
