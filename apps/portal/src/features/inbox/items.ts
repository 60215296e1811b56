import { type CardView, type Decision, earlierTryOf, type LoopView, type OutputOf } from "@loopgate/spec";
import { FilePlus2, GitCompareArrows } from "lucide-react";
import { cardKindLooks, type Look } from "../../ui/status";

/** A card or a proposal, as the inbox lists it. Only items of one `kind` can be decided together. */
export type Item = { id: string; kind: string; look: Look; title: string; options: readonly Decision[] } & (
  | { card: CardView; loop?: undefined }
  | { loop: LoopView; card?: undefined }
);

const proposalLook: Look = { label: "New loop", tone: "ok", icon: FilePlus2 };
const revisionLook: Look = { label: "Revision", tone: "ok", icon: GitCompareArrows };

function ofCard(card: CardView): Item {
  // Amending or cancelling a goal takes more thought than a list allows.
  const options = card.kind === "gate" ? (["approve"] as const) : card.options;
  const title = card.action ?? card.question;
  const item = { id: card.card_id, kind: card.kind, look: cardKindLooks[card.kind], title, options, card };
  // A retry's call is approved on its own card, which shows the earlier one beside it.
  return earlierTryOf(card) ? { ...item, kind: "retried", options: ["reject"] } : item;
}

function ofProposal(loop: LoopView): Item {
  const shared = { id: loop.loop_id, title: loop.name, loop };
  // A revision is approved on its own page, where its changes and its replay are.
  return loop.spec.supersedes
    ? { ...shared, kind: "revision", look: revisionLook, options: ["reject"] }
    : { ...shared, kind: "proposal", look: proposalLook, options: ["approve", "reject"] };
}

/** Cards come first, since they can expire and proposals cannot. */
export function itemsOf({ cards, proposals }: OutputOf<"get_inbox">): Item[] {
  return [...cards.map(ofCard), ...proposals.map(ofProposal)];
}
