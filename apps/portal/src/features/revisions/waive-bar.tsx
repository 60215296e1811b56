import type { LoopView, ReplayView } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { ApproveDialog } from "./approve-dialog";

interface WaiveBarProps {
  loop: LoopView;
  replay: ReplayView;
  waived: ReadonlySet<string>;
  onWaive(regressionIds: ReadonlySet<string>): void;
}

/** Approves a revision whose replay differs, once every difference has been accepted. */
export function WaiveBar({ loop, replay, waived, onWaive }: WaiveBarProps): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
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
      {isConfirming && <ApproveDialog loop={loop} waive={[...waived]} onClose={() => setConfirming(false)} />}
    </div>
  );
}
