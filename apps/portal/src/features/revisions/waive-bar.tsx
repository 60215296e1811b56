import type { LoopView, ReplayView } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useChange } from "../../api/queries";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { NoteField } from "../../ui/note-field";
import { toast } from "../../ui/toast";

interface WaiveBarProps {
  loop: LoopView;
  replay: ReplayView;
  waived: ReadonlySet<string>;
  onWaive(regressionIds: ReadonlySet<string>): void;
}

/** Approves a revision whose replay differs, once every difference has been accepted. */
export function WaiveBar({ loop, replay, waived, onWaive }: WaiveBarProps): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const [note, setNote] = useState("");
  const approve = useChange("act", { onSuccess: () => toast("Approved. It now runs in shadow.") });
  const differing = replay.regressions.filter(({ verdict }) => verdict !== "same").map((each) => each.regression_id);
  const left = differing.length - waived.size;
  return (
    <div
      className={cn(
        "flex flex-wrap items-center gap-2 border-t bg-sunken px-4 py-2.5",
        waived.size > 0 && "sticky bottom-14 z-10 md:bottom-0",
      )}
    >
      <span className="mr-auto font-medium text-sm">
        {waived.size} of {differing.length} waived
      </span>
      {left > 1 && (
        <Button variant="ghost" onClick={() => onWaive(new Set(differing))}>
          Waive all
        </Button>
      )}
      <Button
        variant="primary"
        blocked={
          left > 0 && `${countOf(left, "pinned case differs and is", "pinned cases differ and are")} not waived.`
        }
        onClick={() => setConfirming(true)}
      >
        Approve with waivers
      </Button>
      {isConfirming && (
        <FormDialog
          title={`Approve version ${loop.version}?`}
          description={`You accept that ${countOf(waived.size, "pinned case")} would not go the same way. It starts in shadow, and changes nothing until you activate it.`}
          submitLabel="Waive and approve"
          busy={approve.isPending}
          error={approve.error}
          onSubmit={() => approve.mutate({ action: "loop_approve", item_id: loop.loop_id, waive: [...waived], note })}
          onClose={() => setConfirming(false)}
        >
          <NoteField required label="Why is this meant?" value={note} onChange={setNote} />
        </FormDialog>
      )}
    </div>
  );
}
