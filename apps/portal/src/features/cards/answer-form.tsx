import { type CardView, type Decision, type InputOf, stringifyJson } from "@loopgate/spec";
import { Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { codeOf } from "../../api/errors";
import { useChange } from "../../api/queries";

import { isObject } from "../../lib/values";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { JsonView } from "../../ui/json-view";
import { NoteField } from "../../ui/note-field";
import { ErrorNotice } from "../../ui/notice";
import { toast, toastError } from "../../ui/toast";
import { useValuesForm } from "../../ui/values-form";
import { AmendDialog } from "./amend-dialog";
import { buttonOf, decisionWords, standingValues } from "./decisions";
import { useArgsEditor } from "./use-args-editor";
import { useOutputForm } from "./use-output-form";

type Extras = Omit<InputOf<"answer_card">, "card_id" | "decision">;

export function AnswerForm({ card, onAnswered }: { card: CardView; onAnswered?(): void }): ReactNode {
  const [note, setNote] = useState("");
  const [isEditing, setEditing] = useState(false);
  const [confirming, setConfirming] = useState<"amend" | "cancel">();
  const fields = useValuesForm(card.fields, standingValues(card));
  const editor = useArgsEditor(isObject(card.args) ? card.args : {});
  const reply = useOutputForm(card);
  const isEdited = stringifyJson(editor.args) !== stringifyJson(card.args) && card.kind === "action";

  const answer = useChange("answer_card", {
    onSuccess(after, { decision }): void {
      toast(after.card.status === "open" ? "Your approval is counted" : decisionWords[decision].done);
      onAnswered?.();
    },
    // By then this form is gone, and the reader must still learn that their answer did not count.
    onError: (error) => codeOf(error) === "card_closed" && toastError(error),
  });
  const send = (decision: Decision, extras: Extras = {}): void => {
    if (!answer.isPending)
      answer.mutate({ card_id: card.card_id, decision, note: note.trim() || undefined, ...extras });
  };
  const decide = (decision: Decision): void => {
    const values = decision === "approve" || decision === "amend" ? fields.read() : {};
    if (!values) return;
    if (decision === "amend" || decision === "cancel") setConfirming(decision);
    else if (decision === "done") send(decision, { output: reply.output });
    else if (decision !== "approve") send(decision);
    else send(decision, card.fields.length > 0 ? { values } : { args: isEdited ? editor.args : undefined });
  };
  const toggleEditing = (): void => {
    editor.reset();
    setEditing(!isEditing);
  };

  const call = card.kind === "action" && <JsonView label="Exactly what will be sent" value={card.args} />;
  const dialog = { busy: answer.isPending, error: answer.error, onClose: () => setConfirming(undefined) };
  return (
    <>
      {isEditing ? editor.controls : call}
      {call && (
        <Button size="sm" icon={isEditing ? Undo2 : Pencil} onClick={toggleEditing} className="w-fit">
          {isEditing ? "Discard edits" : "Edit before sending"}
        </Button>
      )}
      <div className="grid grid-cols-1 gap-4 border-t pt-4">
        {fields.controls}
        {reply.controls}
        <NoteField value={note} onChange={setNote} />
        {!confirming && <ErrorNotice error={answer.error} />}
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          {card.options.map((decision, position) => (
            <Button
              key={decision}
              size="lg"
              variant={position === 0 && !card.options.includes("done") ? "primary" : "secondary"}
              busy={answer.isPending && answer.variables.decision === decision}
              blocked={decision === "approve" && !editor.args && "Correct the marked field first."}
              // In the inbox, the second half of a double click would land on the next card.
              onClick={(event) => event.detail < 2 && decide(decision)}
            >
              {decision === "approve" && isEdited ? "Approve with edits" : buttonOf(card, decision)}
            </Button>
          ))}
        </div>
      </div>
      {confirming === "amend" && card.goal_id && (
        <AmendDialog
          {...dialog}
          goalId={card.goal_id}
          note={note}
          onNote={setNote}
          onAmend={(more) => send("amend", { values: { ...fields.read(), ...more } })}
        />
      )}
      {confirming === "cancel" && (
        <FormDialog
          {...dialog}
          title="Cancel this goal?"
          description="The agent is told to stop, and the goal cannot be taken up again. Its record is kept."
          submitLabel="Cancel the goal"
          variant="danger"
          onSubmit={() => send("cancel")}
        />
      )}
    </>
  );
}
