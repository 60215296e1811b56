import type { LifecycleAct, LoopView } from "@loopgate/spec";
import { Archive, Check, EyeOff, type LucideIcon, Pause, Play, X, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange } from "../../api/queries";
import { countOf } from "../../lib/format";
import { Button, type ButtonVariant } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Checkbox } from "../../ui/form";
import { NoteField } from "../../ui/note-field";
import { Notice } from "../../ui/notice";
import { toast, toastError } from "../../ui/toast";
import { ApproveDialog } from "../revisions/approve-dialog";
import { ONLY_LOOKS } from "./state";
import { summaryTopics } from "./summary";

interface Wording {
  label: string;
  icon: LucideIcon;
  done: string;
  /** What the reader confirms. Pausing and demoting are for emergencies, so they and their undoing ask nothing. */
  consequence?: string;
  isFinal?: true;
}

const wordings: Record<LifecycleAct, Wording> = {
  loop_approve: { label: "Approve", icon: Check, done: "Approved" },
  loop_reject: {
    label: "Reject",
    icon: X,
    done: "Rejected",
    consequence: "It will never run. A note tells its proposer what to do differently.",
    isFinal: true,
  },
  loop_pause: { label: "Pause", icon: Pause, done: "Paused. Open cases go on." },
  loop_resume: { label: "Resume", icon: Play, done: "Resumed" },
  loop_activate: {
    label: "Activate",
    icon: Zap,
    done: "Activated. Its changes are now real.",
    consequence: "From now on its changes are real. You can put it back in shadow at any time.",
  },
  loop_demote: { label: "Demote to shadow", icon: EyeOff, done: "Back in shadow. Its changes are held." },
  loop_retire: {
    label: "Retire",
    icon: Archive,
    done: "Retired",
    consequence: "It stops for good. Its cases and history are kept.",
    isFinal: true,
  },
};

/** For the refusals whose own words point to the API, where this page has a way of its own. */
const plainReasons: Record<string, string> = {
  missing_grant: ONLY_LOOKS,
  replay_required: "Replay past cases first, under Changes.",
  replay_failed: "Some pinned cases would not go the same way. If that is meant, waive them under Changes.",
};

interface LifecycleProps {
  loop: LoopView;
  act: LifecycleAct;
  onDone?(): void;
}

export function LifecycleButton({
  loop,
  act,
  variant,
  onDone,
}: LifecycleProps & { variant?: ButtonVariant }): ReactNode {
  const { label, icon, done, consequence } = wordings[act];
  const [isConfirming, setConfirming] = useState(false);
  const atOnce = useChange("act", { onSuccess: () => toast(done), onError: toastError });
  const hindrance = loop.blocked_acts[act];
  const Dialog = act === "loop_approve" ? ApproveDialog : consequence ? Confirmation : undefined;
  return (
    <>
      <Button
        variant={variant}
        icon={icon}
        busy={atOnce.isPending}
        // Open cases are no dead end: the dialog explains, and offers to cancel them.
        blocked={hindrance && hindrance.code !== "open_cases" && (plainReasons[hindrance.code] ?? hindrance.reason)}
        onClick={() => (Dialog ? setConfirming(true) : atOnce.mutate({ action: act, item_id: loop.loop_id }))}
      >
        {label}
      </Button>
      {isConfirming && Dialog && <Dialog loop={loop} act={act} onDone={onDone} onClose={() => setConfirming(false)} />}
    </>
  );
}

function Confirmation({ loop, act, onDone, onClose }: LifecycleProps & { onClose(): void }): ReactNode {
  const { label, done, consequence, isFinal } = wordings[act];
  const [note, setNote] = useState("");
  const [cancels, setCancels] = useState(false);
  const change = useChange("act", {
    onSuccess(): void {
      toast(done);
      onClose();
      onDone?.();
    },
  });
  const hindrance = loop.blocked_acts[act];
  const hasOpenCases = hindrance?.code === "open_cases";
  return (
    <FormDialog
      title={`${label} “${loop.name}”?`}
      description={consequence}
      submitLabel={label}
      variant={isFinal ? "danger" : "primary"}
      busy={change.isPending}
      blocked={hasOpenCases && !cancels && hindrance.reason}
      error={change.error}
      onClose={onClose}
      onSubmit={() =>
        change.mutate({
          action: act,
          item_id: loop.loop_id,
          note: note.trim() || undefined,
          cancel_open_cases: cancels || undefined,
        })
      }
    >
      {act === "loop_activate" && (
        <Notice title="What it changes">
          {summaryTopics(loop).get("Changes")}
          {loop.spec.supersedes && " It takes over from the version that is active now, if there is one."}
        </Notice>
      )}
      {hasOpenCases && (
        <Notice tone="warn" title="Not yet">
          {hindrance.reason}
          <Checkbox
            checked={cancels}
            onChange={(event) => setCancels(event.target.checked)}
            className="mt-2 font-medium"
          >
            Cancel {countOf(loop.open_cases, "open case")} and go ahead
          </Checkbox>
        </Notice>
      )}
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  );
}
