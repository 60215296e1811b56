import type { LoopView, Mandate } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ShieldCheck, ShieldOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { Button, buttonClass } from "../../ui/button";
import { ErrorNotice, Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { useManageBar } from "../loops/state";
import type { Origin } from "./search";
import { describeTrial, MandateWords } from "./words";

export function changesThings({ spec }: LoopView): boolean {
  return spec.autonomy.effect_ceiling !== "read_only";
}

export function withoutMandate({ spec }: LoopView): string {
  return spec.autonomy.auto_run_max === "read_only"
    ? "This version asks before each change, but a revision can take that away."
    : "Only the loop's own steps limit what it changes without asking, and a revision can move those limits.";
}

/** For the dialogs that approve and activate: the mandate that will hold, or a warning and the ones on offer. */
export function MandateInDialog({ loop }: { loop: LoopView }): ReactNode {
  const view = useOperation("get_mandate", { loop_id: loop.loop_id }, { enabled: changesThings(loop) }).data;
  if (!view) return null;
  if (view.mandate) {
    return (
      <Notice tone="ok" icon={ShieldCheck} title="Its mandate holds" role="status">
        <MandateWords mandate={view.mandate} />
      </Notice>
    );
  }
  const title = loop.status === "proposed" ? "It has no mandate yet" : "Its changes will go out with no mandate";
  return (
    <>
      <Notice tone="warn" icon={ShieldOff} title={title}>
        {withoutMandate(loop)}
      </Notice>
      <MandateOffers loop={loop} />
    </>
  );
}

/** For a loop that has no mandate. None is taken by default: a suggestion is the agent's, and must be read. */
export function MandateOffers({ loop }: { loop: LoopView }): ReactNode {
  const { loop_id, suggested_mandate, proposer } = loop;
  const mayManage = useManageBar(loop) === null;
  const draft = useOperation("draft_mandate", { loop_id }, { enabled: mayManage, staleTime: 0 }).data?.mandate;
  const [showsDraft, setShowsDraft] = useState(!suggested_mandate);
  const hasDraft = draft !== undefined && draft.allow.length > 0;
  const hasOffer = hasDraft || suggested_mandate !== null;
  return (
    <>
      {suggested_mandate && (
        <Offer loop={loop} from="suggestion" source={`Suggested by ${proposer.name}`} mandate={suggested_mandate} />
      )}
      {hasDraft && showsDraft && (
        <Offer loop={loop} from="draft" source="Drafted by Loopgate from its calls so far" mandate={draft} />
      )}
      {mayManage && (
        <div className="flex flex-wrap gap-x-5 gap-y-2 text-sm">
          {hasDraft && !showsDraft && (
            <button type="button" className="link" onClick={() => setShowsDraft(true)}>
              See a draft from its calls
            </button>
          )}
          <Link
            to="/loops/$loop_id/mandate"
            params={{ loop_id }}
            search={{ from: "outline" }}
            className={hasOffer ? "link" : buttonClass()}
          >
            {hasOffer ? "Write your own" : "Set a mandate"}
          </Link>
        </div>
      )}
    </>
  );
}

interface OfferProps {
  loop: LoopView;
  from: Origin;
  source: string;
  mandate: Mandate;
}

function Offer({ loop, from, source, mandate }: OfferProps): ReactNode {
  const { loop_id } = loop;
  const mayManage = useManageBar(loop) === null;
  const trial = useOperation("try_mandate", { loop_id, mandate }, { enabled: mayManage, staleTime: 0 }).data;
  const put = useChange("put_mandate", { onSuccess: () => toast("The mandate is set.") });
  return (
    <section aria-label={source} className="grid grid-cols-1 gap-2.5 rounded-xl border p-3">
      <h3 className="wrap-anywhere font-medium text-muted text-xs">{source}, and not in force</h3>
      <MandateWords mandate={mandate} />
      <ErrorNotice error={put.error} />
      {mayManage && (
        <div className="flex gap-2">
          <Button
            icon={ShieldCheck}
            busy={put.isPending}
            onClick={() => put.mutate({ ...mandate, loop_id, replaces: null })}
          >
            Use this mandate
          </Button>
          <Link
            to="/loops/$loop_id/mandate"
            params={{ loop_id }}
            search={{ from }}
            className={buttonClass({ variant: "ghost" })}
          >
            Adjust it
          </Link>
        </div>
      )}
      {trial && trial.calls.length > 0 && <p className="text-muted text-sm">{describeTrial(trial)}</p>}
    </section>
  );
}
