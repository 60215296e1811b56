import type { CaseView } from "@loopgate/spec";
import { Ban } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { NoteField } from "../../ui/note-field";
import { toast } from "../../ui/toast";
import { useManageBar } from "../loops/state";

export function CaseActions({ run }: { run: CaseView }): ReactNode {
  const barred = useManageBar(useOperation("get_loop", { loop_id: run.loop_id }).data);
  const [dialog, setDialog] = useState<"cancel">();
  const close = (): void => setDialog(undefined);
  return (
    <>
      {run.ended_at === null && (
        <Button icon={Ban} blocked={barred} onClick={() => setDialog("cancel")}>
          Cancel case
        </Button>
      )}
      {dialog === "cancel" && <CancelDialog run={run} onClose={close} />}
    </>
  );
}

interface CaseDialogProps {
  run: CaseView;
  onClose(): void;
}

function CancelDialog({ run, onClose }: CaseDialogProps): ReactNode {
  const [note, setNote] = useState("");
  const cancel = useChange("act", {
    onSuccess({ changed }): void {
      toast(changed ? "Case cancelled" : "The case had already ended");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Cancel this case?"
      description="It stops where it is, and its cards are withdrawn. What it has already done is not undone."
      submitLabel="Cancel the case"
      variant="danger"
      busy={cancel.isPending}
      error={cancel.error}
      onSubmit={() => cancel.mutate({ action: "case_cancel", item_id: run.case_id, note: note.trim() || undefined })}
      onClose={onClose}
    >
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
