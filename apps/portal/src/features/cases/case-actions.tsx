import { type CaseView, describeUnknownOutcomes, type LoopView } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Ban, Pin, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Checkbox, Field, TextInput } from "../../ui/form";
import { NoteField } from "../../ui/note-field";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { whyNotNow } from "../loops/run-now";
import { useManageBar } from "../loops/state";
import { glance } from "./words";

export function CaseActions({ run }: { run: CaseView }): ReactNode {
  const loop = useOperation("get_loop", { loop_id: run.loop_id }).data;
  const barred = useManageBar(loop);
  const [dialog, setDialog] = useState<"cancel" | "retry" | "pin">();
  const { loop_id, case_id } = run;
  const isOpen = run.ended_at === null;
  const pinned = useOperation("list_regressions", { loop_id, case_id }, { enabled: !isOpen }).data?.items[0];
  const lineage = useOperation(
    "list_loops",
    { lineage_id: loop?.lineage_id, live: true },
    { enabled: !isOpen && Boolean(loop) },
  );
  const close = (): void => setDialog(undefined);
  return (
    <>
      {isOpen ? (
        <Button icon={Ban} blocked={barred} onClick={() => setDialog("cancel")}>
          Cancel case
        </Button>
      ) : (
        <>
          <Button
            icon={Pin}
            blocked={pinned ? `It is already pinned, as “${pinned.name}”.` : barred}
            onClick={() => setDialog("pin")}
          >
            {pinned ? "Pinned" : "Pin as a regression"}
          </Button>
          <Button
            icon={RotateCw}
            blocked={barred ?? (lineage.data && whyNoRetry(lineage.data.items))}
            onClick={() => setDialog("retry")}
          >
            Retry
          </Button>
        </>
      )}
      {dialog === "retry" && <RetryDialog run={run} onClose={close} />}
      {dialog === "pin" && <PinDialog run={run} onClose={close} />}
      {dialog === "cancel" && <CancelDialog run={run} onClose={close} />}
    </>
  );
}

/** A retry runs on the active version, or else on the newest that is approved. `live` has the newest first. */
function whyNoRetry(live: LoopView[]): string | null {
  const running = live.filter(({ status }) => status !== "proposed");
  const target =
    running.find(({ rollout }) => rollout === "active") ??
    running.find(({ status }) => status === "approved") ??
    running[0];
  return target ? whyNotNow(target) : "Its loop is retired, and no later version is approved.";
}

interface CaseDialogProps {
  run: CaseView;
  onClose(): void;
}

function CancelDialog({ run, onClose }: CaseDialogProps): ReactNode {
  const [note, setNote] = useState("");
  const hasLeft = run.steps.some(
    ({ ended_at, attempts, effect }) => !ended_at && attempts > 0 && effect && effect !== "read_only",
  );
  const cancel = useChange("act", {
    onSuccess({ changed, case: ended }): void {
      const unknown = ended && describeUnknownOutcomes(ended);
      toast(changed ? `Case cancelled${unknown ? ", but a call may have arrived" : ""}` : "The case had already ended");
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
      {hasLeft && <Notice tone="warn">A call has already left, and may arrive all the same.</Notice>}
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}

function RetryDialog({ run, onClose }: CaseDialogProps): ReactNode {
  const navigate = useNavigate();
  const retry = useChange("act", {
    onSuccess: (after) => after.case && navigate({ to: "/cases/$case_id", params: { case_id: after.case.case_id } }),
  });
  const [asksAgain, setAsksAgain] = useState(false);
  const wasAsked = run.steps.some(({ card_id, reused }) => card_id !== null || reused);
  const reuse =
    run.rollout === "active"
      ? "A change that it already made is not sent again. If one would now go out with other values, you are asked first."
      : "This one ran in shadow, so nothing is reused. If the loop is active now, the changes will be real.";
  return (
    <FormDialog
      title="Retry this case?"
      description={`A new case starts with the same inputs, on the loop's active version if it has one. ${reuse}`}
      submitLabel="Retry"
      busy={retry.isPending}
      error={retry.error}
      onSubmit={() => retry.mutate({ action: "case_retry", item_id: run.case_id, ask_again: asksAgain || undefined })}
      onClose={onClose}
    >
      {wasAsked && run.rollout === "active" && (
        <Checkbox checked={asksAgain} onChange={(event) => setAsksAgain(event.target.checked)}>
          <span className="block font-medium">Ask every question again</span>
          <span className="text-muted">
            Otherwise earlier answers stand. A no that ended the case, and an edit that failed, are always asked again.
          </span>
        </Checkbox>
      )}
    </FormDialog>
  );
}

function PinDialog({ run: { loop_id, case_id, inputs }, onClose }: CaseDialogProps): ReactNode {
  const [name, setName] = useState("");
  const pin = useChange("pin_regression", {
    onSuccess(): void {
      toast("Pinned");
      onClose();
    },
  });
  return (
    <FormDialog
      title="Pin this case as a regression"
      description="Every later version of the loop is replayed over it, and must do the same or have the difference waived."
      submitLabel="Pin"
      busy={pin.isPending}
      error={pin.error}
      onSubmit={() => pin.mutate({ loop_id, case_id, name: name.trim() || undefined })}
      onClose={onClose}
    >
      <Field label="What does it stand for?" optional hint={glance(inputs)}>
        <TextInput maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
    </FormDialog>
  );
}
