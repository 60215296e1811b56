import { type CardView, type Decision, earlierTryOf, type LoopView, type OutputOf } from "@loopgate/spec";
import { FilePlus2, GitCompareArrows } from "lucide-react";
import { cardKindLooks, type Look } from "../../ui/status";
import { hasApproved } from "../cards/decisions";

/** A card or a proposal, with what the reader can decide from the list. Only items of one `kind` can be decided together. */
export type Item = { id: string; kind: string; look: Look; title: string; options: readonly Decision[] } & (
  | { card: CardView; loop?: undefined }
  | { loop: LoopView; card?: undefined }
);

const proposalLook: Look = { label: "New loop", tone: "ok", icon: FilePlus2 };
const revisionLook: Look = { label: "Revision", tone: "ok", icon: GitCompareArrows };

function ofCard(card: CardView, reader: string): Item {
  const item = {
    id: card.card_id,
    kind: card.kind,
    look: cardKindLooks[card.kind],
    title: card.action ?? card.question,
    card,
  };
  if (!card.can_answer) return { ...item, options: [] };
  // A retry's call is approved on its own card, which shows the earlier one beside it.
  if (earlierTryOf(card)) return { ...item, kind: "retried", options: ["reject"] };
  if (hasApproved(card, reader)) return { ...item, kind: "approved", options: ["reject"] };
  // Amending or cancelling a goal takes more thought than a list allows.
  return { ...item, options: card.kind === "gate" ? ["approve"] : card.options };
}

function ofProposal(loop: LoopView): Item {
  const isRevision = loop.spec.supersedes !== null;
  const item = {
    id: loop.loop_id,
    title: loop.name,
    loop,
    kind: isRevision ? "revision" : "proposal",
    look: isRevision ? revisionLook : proposalLook,
  };
  if (loop.blocked_acts.loop_reject) return { ...item, options: [] };
  // A revision is approved on its own page, where its changes and its replay are.
  return { ...item, options: isRevision ? ["reject"] : ["approve", "reject"] };
}

/** Cards come first, since they can expire and proposals cannot. `reader` is an email address. */
export function itemsOf({ cards, proposals }: OutputOf<"get_inbox">, reader: string): Item[] {
  return [...cards.map((card) => ofCard(card, reader)), ...proposals.map(ofProposal)];
}
