import { storableText } from "@loopgate/spec";
import type { CardRequest } from "./commands";
import type { CaseEvent } from "./events";
import type { Turn } from "./turn";

export type Answer = Extract<CaseEvent, { type: "answer" }>;
export type Audience = string | string[];

type CardDraft = Pick<CardRequest, "kind" | "question"> &
  Partial<
    Pick<
      CardRequest,
      "details" | "fields" | "pick" | "action" | "effect" | "args" | "reason" | "approvals" | "step" | "expiresAt"
    >
  > & {
    audience?: Audience;
  };

/** A shadow case troubles nobody but its owner. */
export function openCard(turn: Turn, { audience = "owner", approvals = 1, ...draft }: CardDraft): string {
  const names = [audience].flat().map((name) => (name.startsWith("team:") ? name : name.toLowerCase()));
  const card: CardRequest = {
    cardId: turn.world.newCardId(),
    step: null,
    details: null,
    fields: [],
    action: null,
    effect: null,
    args: null,
    expiresAt: null,
    ...draft,
    rollout: turn.isShadow ? "shadow" : "active",
    audience: turn.isShadow ? ["owner"] : [...new Set(names)],
    approvals: turn.isShadow ? 1 : approvals,
  };
  turn.commands.push({ type: "open_card", card });
  return card.cardId;
}

/** Makes a step wait on a card, until its own deadline or else for as long as the case may. */
export function waitOnCard(
  turn: Turn,
  position: number,
  draft: CardDraft & { kind: "question" | "action" | "uncertain" },
  deadline?: number,
): void {
  const cardId = openCard(turn, {
    ...draft,
    step: position,
    expiresAt: Math.min(deadline ?? turn.endsAt, turn.endsAt),
  });
  turn.update(
    position,
    { status: "waiting", card_id: cardId },
    { phase: "card", card: draft.kind, deadline, rehearsed: turn.isShadow || undefined },
  );
}

export function closeCard(turn: Turn, position: number, status: "expired" | "withdrawn"): void {
  const cardId = turn.step(position).card_id;
  if (cardId !== null) turn.commands.push({ type: "close_card", cardId, status });
}

export function rejection({ by, note }: Answer): { code: string; message: string } {
  const who = by.at(-1) ?? "a person";
  return { code: "rejected", message: storableText(note ? `Rejected by ${who}: ${note}` : `Rejected by ${who}.`) };
}
