import { type CardView, type Decision, describeAnswer, describeDecision } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { hasContent } from "../../lib/values";
import { Badge, Kbd } from "../../ui/badge";
import { FormDialog } from "../../ui/dialog";
import { JsonValue } from "../../ui/json-view";
import { NoteField } from "../../ui/note-field";
import { CallHeading } from "../cards/call-heading";
import { decisionButtons } from "../cards/decisions";
import {
  answerOf,
  changeDraft,
  type Draft,
  dropDraft,
  editedArgs,
  isEdited,
  obstacleToApproval,
  readFields,
  useDrafts,
} from "../cards/draft";
import { summaryTopics } from "../loops/summary";
import { MandateAtDecision } from "../mandates/on-demand";
import { useReview } from "../revisions/review";
import type { Item } from "./items";
import { useBatch } from "./use-batch";

interface DecideDialogProps {
  items: Item[];
  decision: Decision;
  onDecided(items: Item[]): void;
  onClose(): void;
}

function titleOf(decision: Decision, count: number): string {
  const these = count > 1 ? `these ${count}` : "this";
  if (decision === "done") return `Mark ${these} as having taken effect?`;
  return decision === "retry" ? `Send ${these} again?` : `${decisionButtons[decision]} ${these}?`;
}

/** Shows exactly what one decision will cover, with whatever the reader has typed into each card. */
export function DecideDialog({ items, decision, onDecided, onClose }: DecideDialogProps): ReactNode {
  const [sharedNote, setSharedNote] = useState("");
  const draftOf = useDrafts();
  const review = useReview(decision === "approve" ? items.flatMap(({ loop }) => loop ?? []) : []);
  const onlyCard = items.length === 1 ? items[0]?.card : undefined;
  const onlyLoop = items.length === 1 ? items[0]?.loop : undefined;
  const obstacleOf = ({ card }: Item): string | undefined =>
    card && decision === "approve" ? obstacleToApproval(card, draftOf(card)) : undefined;

  const decide = async ({ id, card, loop }: Item): Promise<string> => {
    if (loop) {
      const action = decision === "approve" ? "loop_approve" : "loop_reject";
      await gateway.call("act", {
        action,
        item_id: id,
        note: sharedNote.trim() || undefined,
        reviewed: review.reviewedOf(loop),
      });
      return describeDecision(decision);
    }
    const draft = draftOf(card);
    const note = [draft.note, sharedNote].filter((text) => text.trim()).join("\n\n");
    const after = await gateway.call("answer_card", answerOf(card, { ...draft, note }, decision));
    return describeAnswer(after.card, decision);
  };
  const batch = useBatch(items, decide, (decided, wasStopped) => {
    for (const { card } of decided) if (card) dropDraft(card);
    onDecided(decided);
    if (!wasStopped) onClose();
  });

  const button = items.length > 1 ? `${decisionButtons[decision]} (${items.length})` : decisionButtons[decision];
  return (
    <FormDialog
      title={titleOf(decision, items.length)}
      description={
        <span className="text-sm max-md:hidden">
          <Kbd>Enter</Kbd> chooses “{button}”.
        </span>
      }
      submitLabel={batch.isRunning && items.length > 1 ? `${batch.tried} of ${items.length}` : button}
      closeLabel={batch.isRunning && items.length > 1 ? "Stop" : undefined}
      variant={decision === "reject" ? "danger" : "primary"}
      busy={batch.isRunning}
      blocked={!batch.isRunning && (review.blocked || items.map(obstacleOf).find(Boolean))}
      onSubmit={batch.start}
      onClose={onClose}
    >
      <ul className="divide-y rounded-lg border bg-sunken text-sm">
        {items.map((item) => (
          <li key={item.id} className="grid grid-cols-1 gap-1 px-3 py-2">
            {item.card ? (
              <CardGist card={item.card} draft={draftOf(item.card)} decision={decision} showsNote={!onlyCard} />
            ) : (
              <>
                <p className="their-text font-medium">{item.title}</p>
                <p className="wrap-anywhere text-muted">Changes: {summaryTopics(item.loop).get("Changes")}</p>
                {review.checklistOf(item.loop)}
              </>
            )}
            {obstacleOf(item) && <p className="font-medium text-danger">Open this one first. {obstacleOf(item)}</p>}
          </li>
        ))}
      </ul>
      {onlyLoop && decision === "approve" && <MandateAtDecision loop={onlyLoop} />}
      {onlyCard ? (
        <NoteField value={draftOf(onlyCard).note} onChange={(note) => changeDraft(onlyCard, { note })} />
      ) : (
        <NoteField value={sharedNote} onChange={setSharedNote} />
      )}
    </FormDialog>
  );
}

interface CardGistProps {
  card: CardView;
  draft: Draft;
  decision: Decision;
  showsNote: boolean;
}

function CardGist({ card, draft, decision, showsNote }: CardGistProps): ReactNode {
  const isApproving = decision === "approve";
  const args = isApproving ? editedArgs(card, draft) : undefined;
  return (
    <>
      <p className="their-text font-medium">
        {card.action ? <CallHeading action={card.action} effect={card.effect} /> : card.question}
      </p>
      <p className="wrap-anywhere flex flex-wrap items-center gap-2 text-muted">
        {card.subject}
        {card.rollout === "shadow" && <Badge tone="held">Shadow</Badge>}
        {isApproving && isEdited(card, draft) && <Badge tone="warn">With your edits</Badge>}
      </p>
      {card.action && <JsonValue value={typeof args === "object" ? args : card.args} />}
      {!card.action && hasContent(card.details) && <JsonValue value={card.details} />}
      {isApproving && card.fields.length > 0 && <JsonValue value={readFields(card, draft).values} />}
      {decision === "done" && draft.output !== undefined && <JsonValue value={{ "It gave back": draft.output }} />}
      {showsNote && draft.note.trim() && <p className="their-text">Your note: {draft.note}</p>}
    </>
  );
}
