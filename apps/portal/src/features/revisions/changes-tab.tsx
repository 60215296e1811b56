import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { Loaded } from "../../ui/states";
import { SummaryPanel } from "../loops/overview";
import { AtAGlance } from "./at-a-glance";
import { Diff } from "./diff";
import { ReplayPanel } from "./replay-panel";

/** A revision as its owner judges it: what it may newly do, what changed, and what that does to real past cases. */
export function ChangesTab({ loop }: { loop: LoopView }): ReactNode {
  return (
    <>
      <AtAGlance loop={loop} />
      <Loaded query={useOperation("get_revision_diff", { loop_id: loop.loop_id })}>
        {(diff) => <Diff diff={diff} />}
      </Loaded>
      <ReplayPanel loop={loop} />
      {loop.status === "proposed" && <SummaryPanel loop={loop} />}
    </>
  );
}
