import { type CardView, type Decision, describeAnswer, type JsonObject } from "@loopgate/spec";
import { Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { codeOf } from "../../api/errors";
import { useChange } from "../../api/queries";
import { isObject } from "../../lib/values";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { JsonView } from "../../ui/json-view";
import { NoteField } from "../../ui/note-field";
import { ErrorNotice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { ValueFields } from "../../ui/values-form";
import { AmendDialog } from "./amend-dialog";
import { ArgsEditor } from "./args-editor";
import { ChangedValues } from "./changed-values";
import { buttonOf } from "./decisions";
import {
  answerOf,
  changeDraft,
  type Draft,
  dropDraft,
  editedArgs,
  fieldsOf,
  isOutOfDate,
  obstacleToApproval,
  picksOf,
  readFields,
  useDrafts,
} from "./draft";
import { ModelWords } from "./model-words";
import { PickList } from "./pick-list";
import { useOutputForm } from "./use-output-form";

export function AnswerForm({ card, onAnswered }: { card: CardView; onAnswered?(): void }): ReactNode {
  const draft = useDrafts()(card);
  const [isChecked, setChecked] = useState(false);
  const [confirming, setConfirming] = useState<"amend" | "cancel">();
  const replyControls = useOutputForm(card);
  const { errors } = readFields(card, draft);
  const edited = editedArgs(card, draft);
  // From here on, what the reader has seen is fixed.
  useEffect(() => changeDraft(card, {}), [card]);

  const answer = useChange("answer_card", {
    onSuccess(after, { decision }): void {
      dropDraft(card);
      toast(describeAnswer(after.card, decision));
      onAnswered?.();
    },
  });
  const send = (decision: Decision, amendments?: JsonObject): void => {
    const input = answerOf(card, draft, decision);
    if (!answer.isPending) answer.mutate(amendments ? { ...input, values: { ...input.values, ...amendments } } : input);
  };
  const decide = (decision: Decision): void => {
    if ((decision === "approve" || decision === "amend") && errors.size > 0) setChecked(true);
    else if (decision === "amend" || decision === "cancel") setConfirming(decision);
    else send(decision);
  };

  const isStale = isOutOfDate(card, draft) && !answer.isPending;
  const picked = picksOf(draft) ?? [];
  const approval = edited ? "Approve with edits" : card.pick && `Approve ${picked.length} of ${card.pick.length}`;
  const setNote = (note: string): void => changeDraft(card, { note });
  const dialog = { busy: answer.isPending, error: answer.error, onClose: () => setConfirming(undefined) };
  return (
    <>
      {card.kind === "action" && <CallToSend card={card} draft={draft} />}
      <ModelWords card={card} />
      <div className="grid grid-cols-1 gap-4 border-t pt-4">
        {card.pick && <PickList rows={card.pick} picked={picked} onPick={(picked) => changeDraft(card, { picked })} />}
        <ValueFields
          fields={fieldsOf(card)}
          standing={draft.seen.values}
          edits={draft.fields}
          errors={isChecked ? errors : undefined}
          onEdit={(fields) => changeDraft(card, { fields })}
        />
        {replyControls}
        <NoteField value={draft.note} onChange={setNote} />
        {isStale && <ChangedValues card={card} draft={draft} />}
        {!confirming && codeOf(answer.error) !== "card_changed" && <ErrorNotice error={answer.error} />}
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          {card.options.map((decision, position) => (
            <Button
              key={decision}
              size="lg"
              variant={position === 0 && !card.options.includes("done") ? "primary" : "secondary"}
              busy={answer.isPending && answer.variables.decision === decision}
              blocked={decision === "approve" && (isStale || edited === "wrong") && obstacleToApproval(card, draft)}
              onClick={() => decide(decision)}
            >
              {(decision === "approve" && approval) || buttonOf(card, decision)}
            </Button>
          ))}
        </div>
      </div>
      {confirming === "amend" && card.goal_id && (
        <AmendDialog
          {...dialog}
          goalId={card.goal_id}
          note={draft.note}
          onNote={setNote}
          onAmend={(more) => send("amend", more)}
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

function CallToSend({ card, draft: { args } }: { card: CardView; draft: Draft }): ReactNode {
  const label = card.rollout === "shadow" ? "What would be sent" : "Exactly what will be sent";
  return (
    <>
      {args ? (
        <ArgsEditor
          original={isObject(card.args) ? card.args : {}}
          edit={args}
          onEdit={(edit) => changeDraft(card, { args: edit })}
        />
      ) : (
        <JsonView label={label} value={card.args} />
      )}
      <Button
        size="sm"
        icon={args ? Undo2 : Pencil}
        onClick={() => changeDraft(card, { args: args ? undefined : { leaves: new Map() } })}
        className="w-fit"
      >
        {args ? "Discard edits" : "Edit before sending"}
      </Button>
    </>
  );
}
