import type { CriterionView, JsonObject } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useOperation } from "../../api/queries";
import { FormDialog } from "../../ui/dialog";
import { Field, Select, TextArea } from "../../ui/form";
import { NoteField } from "../../ui/note-field";

interface AmendDialogProps {
  goalId: string;
  note: string;
  onNote(note: string): void;
  busy: boolean;
  error: Error | null;
  /** With the corrected criterion, if there is one. */
  onAmend(values: JsonObject): void;
  onClose(): void;
}

/** Sends a goal back with a note. It is also the one place where a frozen criterion can be corrected. */
export function AmendDialog({ goalId, note, onNote, onAmend, ...dialog }: AmendDialogProps): ReactNode {
  const goal = useOperation("get_goal", { goal: goalId }).data;
  const criteria = goal?.form === "full" ? goal.criteria : [];
  const [corrected, setCorrected] = useState<CriterionView>();
  const submit = (): void => {
    if (!corrected) onAmend({});
    else onAmend({ criteria: [{ id: corrected.id, text: corrected.text, check: corrected.check ?? null }] });
  };
  return (
    <FormDialog
      {...dialog}
      title="Amend"
      description="The agent reads your note before it goes on."
      submitLabel="Send the amendment"
      onSubmit={submit}
    >
      <NoteField label="What should change?" value={note} onChange={onNote} />
      {criteria.length > 0 && (
        <Field label="Correct a criterion" optional>
          <Select
            value={corrected?.id ?? ""}
            onChange={(event) => setCorrected(criteria.find(({ id }) => id === event.target.value))}
          >
            <option value="">Leave them as they are</option>
            {criteria.map(({ id, text }) => (
              <option key={id} value={id}>
                {text}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {corrected && (
        <Field label="It should read">
          <TextArea
            required
            value={corrected.text}
            onChange={(event) => setCorrected({ ...corrected, text: event.target.value })}
          />
        </Field>
      )}
      {corrected?.check && "command" in corrected.check && (
        <Field label="The command that checks it">
          <TextArea
            required
            value={corrected.check.command}
            onChange={(event) => setCorrected({ ...corrected, check: { command: event.target.value } })}
            className="font-mono"
          />
        </Field>
      )}
    </FormDialog>
  );
}
