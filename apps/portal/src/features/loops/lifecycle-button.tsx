import type { LifecycleAct, LoopView } from "@loopgate/spec";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { gateway } from "../../api/client";
import { plainReason } from "../../api/errors";
import { Button, type ButtonVariant } from "../../ui/button";
import { toastError } from "../../ui/toast";
import { ApproveDialog } from "../revisions/approve-dialog";
import { useActs, wordings } from "./lifecycle-acts";
import { ONLY_LOOKS } from "./state";

const LifecycleDialog = lazy(async () => ({ default: (await import("./lifecycle-dialog")).LifecycleDialog }));

interface LifecycleButtonProps {
  loop: LoopView;
  act: LifecycleAct;
  variant?: ButtonVariant;
  onDone?(): void;
}

function whyBlocked({ blocked_acts }: LoopView, act: LifecycleAct): string | undefined {
  const obstacle = blocked_acts[act];
  // Open cases are no dead end: the dialog explains, and offers to cancel them.
  if (!obstacle || obstacle.code === "open_cases") return undefined;
  return obstacle.code === "missing_grant" ? ONLY_LOOKS : plainReason(obstacle);
}

/** A queue that runs in shadow is used up for good, so the page's own count is not trusted. */
async function movesQueue({ loop_id, spec, queued_deliveries }: LoopView, act: LifecycleAct): Promise<boolean> {
  if (act === "loop_pause" || (queued_deliveries === 0 && !("webhook" in spec.trigger))) return false;
  return (await gateway.call("get_loop", { loop_id })).queued_deliveries > 0;
}

export function LifecycleButton({ loop, act, variant, onDone }: LifecycleButtonProps): ReactNode {
  const { label, icon, consequence } = wordings[act];
  // The button of a live page may turn into another. Its dialog stays the one that was asked for.
  const [confirming, setConfirming] = useState<LifecycleAct>();
  const atOnce = useActs(loop);
  const press = async (): Promise<void> => {
    if (act === "loop_approve" || consequence || (await movesQueue(loop, act))) setConfirming(act);
    else await atOnce.mutateAsync({ acts: [act] });
  };
  const dialog = { loop, onDone, onClose: () => setConfirming(undefined) };
  return (
    <>
      <Button
        variant={variant}
        icon={icon}
        busy={atOnce.isPending}
        blocked={whyBlocked(loop, act)}
        onClick={() => press().catch(toastError)}
      >
        {label}
      </Button>
      {confirming === "loop_approve" ? (
        <ApproveDialog {...dialog} />
      ) : (
        confirming && (
          <Suspense>
            <LifecycleDialog {...dialog} act={confirming} />
          </Suspense>
        )
      )}
    </>
  );
}
