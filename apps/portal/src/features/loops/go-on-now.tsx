import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useChange } from "../../api/queries";
import { Button } from "../../ui/button";
import { toast, toastError } from "../../ui/toast";
import { useManageBar } from "./state";

/** Ends a backoff, for an owner who has seen that the failure was one case's own. */
export function GoOnNow({ loop }: { loop: LoopView }): ReactNode {
  const end = useChange("act", { onSuccess: () => toast("It is no longer backing off."), onError: toastError });
  return (
    <Button
      size="sm"
      variant="primary"
      busy={end.isPending}
      blocked={useManageBar(loop)}
      onClick={() => end.mutate({ action: "loop_end_backoff", item_id: loop.loop_id })}
    >
      Go on now
    </Button>
  );
}
