import type { ActionView } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { gateway } from "../../../api/client";
import { refreshAll } from "../../../api/queries";
import { countOf, formatUsd } from "../../../lib/format";
import { Button } from "../../../ui/button";
import { FormDialog } from "../../../ui/dialog";
import { effectLooks, LookBadge } from "../../../ui/status";
import { LoopsPaused } from "../loops-paused";
import { closeWith } from "../parts";

export function ConfirmMany({ actions }: { actions: ActionView[] }): ReactNode {
  // The dialog keeps the revisions that it showed, so a claim that changes meanwhile is refused.
  const [shown, setShown] = useState<ActionView[]>();
  return (
    <>
      <Button size="sm" blocked={actions.length === 0 && "None is listed below."} onClick={() => setShown(actions)}>
        Confirm those listed
      </Button>
      {shown && <ClaimsDialog actions={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

function ClaimsDialog({ actions, onClose }: { actions: ActionView[]; onClose(): void }): ReactNode {
  const confirm = useMutation({
    async mutationFn(): Promise<void> {
      for (const { action_id, revision } of actions) await gateway.call("confirm_action", { action_id, revision });
    },
    onSuccess: closeWith("Confirmed", onClose),
    onSettled: refreshAll,
  });
  return (
    <FormDialog
      title={`Confirm ${countOf(actions.length, "action")} as claimed?`}
      description="One that only reads really runs in shadow, unasked. To correct a claim, open that action instead."
      submitLabel="Confirm"
      busy={confirm.isPending}
      error={confirm.error}
      onSubmit={() => confirm.mutate()}
      onClose={onClose}
    >
      <LoopsPaused
        actions={actions.flatMap(({ action_id, effect, claimed }) => (claimed.effect === effect ? [] : action_id))}
      />
      <ul className="divide-y rounded-lg border text-sm">
        {actions.map(({ action_id, claimed: { effect, idempotent, dry_run, cost_usd } }) => (
          <li key={action_id} className="flex items-center justify-between gap-3 px-3 py-2">
            <span className="wrap-anywhere">
              {action_id}
              <span className="block text-muted text-xs">
                {[idempotent && "Safe to repeat", dry_run && "Has a dry run", cost_usd > 0 && formatUsd(cost_usd)]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </span>
            <LookBadge look={effectLooks[effect]} />
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
