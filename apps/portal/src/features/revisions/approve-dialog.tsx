import type { LoopView } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { FormDialog } from "../../ui/dialog";
import { NoteField } from "../../ui/note-field";
import { toast } from "../../ui/toast";
import { useConsequences } from "../loops/consequences";
import { MandateAtDecision } from "../mandates/on-demand";
import { ReplayVerdict } from "./replay-verdict";
import { useReview } from "./review";

interface ApproveDialogProps {
  loop: LoopView;
  /** The regressions whose differences the reader has accepted. */
  waive?: string[];
  onDone?(): void;
  onClose(): void;
}

export function ApproveDialog({ loop, waive, onDone, onClose }: ApproveDialogProps): ReactNode {
  const { loop_id, name, version } = loop;
  const [note, setNote] = useState("");
  const review = useReview([loop]);
  const consequences = useConsequences(loop, "loop_approve");
  const replay = useOperation("get_replay", { loop_id }, { enabled: version > 1 }).data?.replay;
  const approve = useChange("act", {
    onSuccess({ changed, loop: after }): void {
      const now = after?.status === "paused" ? "is paused, with its deliveries waiting" : "runs in shadow";
      toast(changed ? `Approved. It now ${now}.` : "It had been approved already.");
      onClose();
      onDone?.();
    },
  });
  const waiver = waive ? `You accept that ${countOf(waive.length, "pinned case")} would not go the same way. ` : "";
  return (
    <FormDialog
      title={version > 1 ? `Approve version ${version} of “${name}”?` : `Approve “${name}”?`}
      description={`${waiver}It starts in shadow, where it reads and asks for real, and changes nothing outside until you activate it.`}
      submitLabel={waive ? "Waive and approve" : "Approve"}
      busy={approve.isPending}
      blocked={consequences.blocked || review.blocked}
      error={approve.error}
      onClose={onClose}
      onSubmit={() =>
        approve.mutate({
          action: "loop_approve",
          item_id: loop_id,
          note: note.trim() || undefined,
          waive,
          reviewed: review.reviewedOf(loop),
        })
      }
    >
      {consequences.notice}
      {replay && <ReplayVerdict replay={replay} />}
      {review.checklistOf(loop)}
      <MandateAtDecision loop={loop} />
      <NoteField {...(waive && { required: true, label: "Why is this meant?" })} value={note} onChange={setNote} />
    </FormDialog>
  );
}
