import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";

/** An approved proposal leaves the inbox with half of its way still to go. This leads on. */
export function JustApproved({ loopId }: { loopId: string }): ReactNode {
  const loop = useOperation("get_loop", { loop_id: loopId }).data;
  if (loop?.status !== "approved" || loop.rollout !== "shadow") return null;
  const holdsChanges = loop.spec.autonomy.effect_ceiling !== "read_only";
  const open = (
    <Link
      to="/loops/$loop_id"
      params={{ loop_id: loopId }}
      search={holdsChanges ? { tab: "held" } : {}}
      className={buttonClass({ size: "sm" })}
    >
      {holdsChanges ? "See what it would do" : "Open the loop"}
    </Link>
  );
  return (
    <Notice tone="held" title={`“${loop.name}” now runs in shadow`} action={open}>
      Watch a few of its cases, and activate it on its page when you trust it.
    </Notice>
  );
}
