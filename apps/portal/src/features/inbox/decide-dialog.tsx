import type { Decision } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { refreshAll } from "../../api/queries";
import { countOf } from "../../lib/format";
import { FormDialog } from "../../ui/dialog";
import { JsonValue } from "../../ui/json-view";
import { NoteField } from "../../ui/note-field";
import { toast, toastError } from "../../ui/toast";
import { CallHeading } from "../cards/call-heading";
import { decisionWords, standingValues } from "../cards/decisions";
import { summaryTopics } from "../loops/summary";
import { useReview } from "../revisions/review";
import type { Item } from "./items";

async function decide(
  { id, card }: Item,
  decision: Decision,
  note: string | undefined,
  reviewed?: string[],
): Promise<unknown> {
  const action = decision === "approve" ? "loop_approve" : "loop_reject";
  if (!card) return gateway.call("act", { action, item_id: id, note, reviewed });
  const values = decision === "approve" && card.fields.length > 0 ? standingValues(card) : undefined;
  return gateway.call("answer_card", { card_id: id, decision, note, values });
}

interface DecideDialogProps {
  items: Item[];
  decision: Decision;
  onDecided(items: Item[]): void;
  onClose(): void;
}

/** Shows exactly what one decision will cover. Each item is decided by itself, so one refusal stops no other. */
export function DecideDialog({ items, decision, onDecided, onClose }: DecideDialogProps): ReactNode {
  const [note, setNote] = useState("");
  const { button, done } = decisionWords[decision];
  const review = useReview(decision === "approve" ? items.flatMap(({ loop }) => loop ?? []) : []);
  const all = useMutation({
    async mutationFn(): Promise<void> {
      const decided: Item[] = [];
      const refusals: string[] = [];
      for (const item of items) {
        await decide(item, decision, note.trim() || undefined, item.loop && review.reviewedOf(item.loop)).then(
          () => decided.push(item),
          (error: Error) => refusals.push(`“${item.title.slice(0, 60)}”: ${error.message}`),
        );
      }
      await refreshAll();
      if (decided.length > 0) toast(items.length > 1 ? `${done}: ${decided.length} of ${items.length}` : done);
      if (refusals.length > 0)
        toastError(new Error(`${countOf(refusals.length, "was", "were")} not decided. ${refusals[0]}`));
      onDecided(decided);
      onClose();
    },
  });
  return (
    <FormDialog
      title={items.length > 1 ? `One answer for these ${items.length}` : "Confirm your answer"}
      submitLabel={items.length > 1 ? `${button} (${items.length})` : button}
      variant={decision === "reject" ? "danger" : "primary"}
      busy={all.isPending}
      blocked={review.blocked}
      onSubmit={all.mutate}
      onClose={onClose}
    >
      <ul className="divide-y rounded-lg border bg-sunken text-sm">
        {items.map((item) => (
          <li key={item.id} className="grid grid-cols-1 gap-1 px-3 py-2">
            <Gist item={item} />
            {item.loop && review.checklistOf(item.loop)}
          </li>
        ))}
      </ul>
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}

function Gist({ item: { card, loop, title } }: { item: Item }): ReactNode {
  return (
    <>
      <p className="their-text font-medium">
        {card?.action ? <CallHeading action={card.action} effect={card.effect} /> : title}
      </p>
      <p className="wrap-anywhere text-muted">
        {card ? card.subject : `Changes: ${summaryTopics(loop).get("Changes")}`}
      </p>
      {card?.action && <JsonValue value={card.args} />}
      {card && card.fields.length > 0 && <JsonValue value={standingValues(card)} />}
    </>
  );
}
