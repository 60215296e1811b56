import type { HaltedCase, HaltView } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { refreshAll, useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { FormDialog } from "../../ui/dialog";
import { Checkbox } from "../../ui/form";
import { Loaded } from "../../ui/states";
import { toast } from "../../ui/toast";
import { glance } from "../cases/words";
import { subjectOf } from "./use-halts";

const SHOWN_AT_FIRST = 5;
const SHOWN_AT_MOST = 200;

export function LiftDialog({ halt, onClose }: { halt: HaltView; onClose(): void }): ReactNode {
  const { halt_id } = halt;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [cancels, setCancels] = useState(false);
  const waiting = useOperation("list_halted_cases", { halt_id, limit: SHOWN_AT_MOST });
  const lift = useMutation({
    async mutationFn(): Promise<void> {
      for (let more = cancels; more; ) more = (await gateway.call("cancel_halted_cases", { halt_id })).more;
      await gateway.call("lift_halt", { halt_id });
      toast("The halt is lifted.");
      onClose();
    },
    onSettled: refreshAll,
  });
  const whoMay = halt.scope === "loop" ? "the loop's owner or an admin" : "an admin";
  const isDisconnected = halt.cause === "oauth";
  const notYours = isDisconnected
    ? "It ends when an admin presses Connect, in Settings."
    : `Only ${whoMay} can lift this halt.`;
  return (
    <FormDialog
      title={isDisconnected ? `What waits for ${subjectOf(halt)}` : `Lift the halt of ${subjectOf(halt)}?`}
      description="Each waiting call is checked again, and then goes once. A tighter mandate or a demotion made meanwhile holds."
      submitLabel={cancels ? "Cancel and lift" : "Lift the halt"}
      variant={cancels ? "danger" : "primary"}
      busy={lift.isPending}
      blocked={halt.may_lift ? !waiting.data && "See what waits first." : notYours}
      error={lift.error}
      onClose={onClose}
      onSubmit={lift.mutate}
    >
      <Loaded query={waiting}>
        {({ items, total, queued_deliveries }) => (
          <div className="grid grid-cols-1 gap-3 text-sm">
            <h3 className="font-medium">
              {total === 0 ? "No case is waiting." : countOf(total, "case waits", "cases wait")}
            </h3>
            {total > 0 && (
              <ul className="divide-y rounded-lg border">
                {items.slice(0, shown).map((item) => (
                  <WaitingCase key={item.case_id} item={item} onLeave={onClose} />
                ))}
                {total > Math.min(shown, items.length) && (
                  <li className="px-3 py-2 text-muted">
                    and {(total - Math.min(shown, items.length)).toLocaleString("en-US")} more{" "}
                    {shown < items.length && (
                      <button type="button" className="link" onClick={() => setShown(SHOWN_AT_MOST)}>
                        Show
                      </button>
                    )}
                  </li>
                )}
              </ul>
            )}
            {total > 0 && halt.may_lift && (
              <Checkbox checked={cancels} onChange={(event) => setCancels(event.target.checked)}>
                Cancel {total === 1 ? "this case" : "these cases"} first, so that nothing of{" "}
                {total === 1 ? "it" : "them"} is sent
              </Checkbox>
            )}
            {queued_deliveries > 0 && (
              <p className="text-muted">
                {countOf(queued_deliveries, "queued delivery", "queued deliveries")} will then start. Pause a loop first
                to keep its queue waiting.
              </p>
            )}
          </div>
        )}
      </Loaded>
    </FormDialog>
  );
}

function WaitingCase({ item, onLeave }: { item: HaltedCase; onLeave(): void }): ReactNode {
  const { case_id, loop_name, calls } = item;
  const [first] = calls;
  return (
    <li className="relative px-3 py-2 hover:bg-sunken">
      <Link
        to="/cases/$case_id"
        params={{ case_id }}
        onClick={onLeave}
        className="stretched block truncate font-medium"
      >
        {loop_name}
      </Link>
      {first && (
        <p className="their-text line-clamp-2 text-muted">
          {[first.action ?? "Ask a model", glance(first.args), calls.length > 1 && "and more calls"]
            .filter(Boolean)
            .join(" · ")}
        </p>
      )}
    </li>
  );
}
