import type { LifecycleAct, LoopView } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { plainReason } from "../../api/errors";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Checkbox } from "../../ui/form";
import { NoteField } from "../../ui/note-field";
import { Notice } from "../../ui/notice";
import { MandateAtDecision } from "../mandates/on-demand";
import { useConsequences } from "./consequences";
import { useActs, wordings } from "./lifecycle-acts";
import { summaryTopics } from "./summary";

interface LifecycleDialogProps {
  loop: LoopView;
  act: LifecycleAct;
  onDone?(): void;
  onClose(): void;
}

export function LifecycleDialog(props: LifecycleDialogProps): ReactNode {
  const [activatesFirst, setActivatesFirst] = useState(false);
  if (activatesFirst) return <Confirmation key="activate" {...props} act="loop_activate" resumes />;
  return <Confirmation {...props} onActivateFirst={() => setActivatesFirst(true)} />;
}

interface ConfirmationProps extends LifecycleDialogProps {
  /** The reader came to activate it on the way to resuming it. */
  resumes?: boolean;
  onActivateFirst?(): void;
}

function Confirmation({ loop, act, resumes, onActivateFirst, onDone, onClose }: ConfirmationProps): ReactNode {
  const { label, consequence, isFinal } = wordings[act];
  const [note, setNote] = useState("");
  const [cancels, setCancels] = useState(false);
  const [pauses, setPauses] = useState(true);
  const { blocked, notice, hasOwnQueue } = useConsequences(loop, act, resumes);
  const change = useActs(loop);

  const obstacle = loop.blocked_acts[act];
  const hasOpenCases = obstacle?.code === "open_cases";
  const offersPause = act === "loop_demote" && loop.status === "approved";
  const offersActivation = act === "loop_resume" && loop.rollout === "shadow" && hasOwnQueue;
  const perform = async (): Promise<void> => {
    // In this order, so that there is no moment in which the queue runs in shadow.
    const acts: LifecycleAct[] = offersPause && pauses ? ["loop_pause", act] : resumes ? [act, "loop_resume"] : [act];
    await change.mutateAsync({ acts, note: note.trim() || undefined, cancel_open_cases: cancels || undefined });
    onClose();
    onDone?.();
  };
  // The dialog shows a refusal by itself.
  const submit = (): void => void perform().catch(() => undefined);
  return (
    <FormDialog
      title={`${resumes ? "Activate and resume" : label} “${loop.name}”?`}
      description={consequence}
      submitLabel={offersActivation ? "Activate first" : resumes ? "Activate and resume" : label}
      variant={isFinal ? "danger" : "primary"}
      busy={change.isPending}
      blocked={
        !change.isPending &&
        (blocked || (obstacle && (hasOpenCases ? !cancels && obstacle.reason : plainReason(obstacle))))
      }
      error={change.error}
      onClose={onClose}
      onSubmit={offersActivation && onActivateFirst ? onActivateFirst : submit}
    >
      {act === "loop_activate" && <Notice title="What it changes">{summaryTopics(loop).get("Changes")}</Notice>}
      {notice}
      {offersActivation && (
        <Notice
          action={
            <Button busy={change.isPending} onClick={submit}>
              Resume in shadow
            </Button>
          }
        >
          A delivery runs only once. To have these acted on for real, activate the loop first.
        </Notice>
      )}
      {offersPause && (
        <Checkbox checked={pauses} onChange={(event) => setPauses(event.target.checked)} className="font-medium">
          Pause it too, so that the queue waits instead
        </Checkbox>
      )}
      {hasOpenCases && (
        <Notice title="Not yet">
          {obstacle.reason}
          <Checkbox
            checked={cancels}
            onChange={(event) => setCancels(event.target.checked)}
            className="mt-2 font-medium"
          >
            Cancel {countOf(loop.open_cases, "open case")} and go ahead
          </Checkbox>
        </Notice>
      )}
      {act === "loop_activate" && <MandateAtDecision loop={loop} />}
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
