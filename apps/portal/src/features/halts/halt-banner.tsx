import type { HaltView } from "@loopgate/spec";
import { OctagonPause } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { countOf } from "../../lib/format";
import { useStore } from "../../lib/store";
import { Button } from "../../ui/button";
import { RelativeTime } from "../../ui/time";
import { haltRequest, subjectOf, useHalts } from "./use-halts";

const HaltDialog = lazy(async () => ({ default: (await import("./halt-dialog")).HaltDialog }));
const LiftDialog = lazy(async () => ({ default: (await import("./lift-dialog")).LiftDialog }));

const SHOWN_AT_FIRST = 2;

/** Above every page: the halts in force, and the dialogs that make and lift them. */
export function HaltBanner(): ReactNode {
  const halts = useHalts().toSorted((a, b) => Number(b.scope === "mind") - Number(a.scope === "mind"));
  const request = useStore(haltRequest);
  const [showsAll, setShowsAll] = useState(false);
  const [liftingId, setLiftingId] = useState<string>();
  const lifting = halts.find(({ halt_id }) => halt_id === liftingId);
  const shown = showsAll ? halts : halts.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {halts.length > 0 && (
        <section
          aria-label="Halts in force"
          className="grid grid-cols-1 gap-2.5 border-b bg-danger-soft px-4 py-2.5 text-sm md:px-8"
        >
          {shown.map((halt) => (
            <Halt key={halt.halt_id} halt={halt} onReview={() => setLiftingId(halt.halt_id)} />
          ))}
          {halts.length > shown.length && (
            <button type="button" className="link w-fit pl-6.5" onClick={() => setShowsAll(true)}>
              Show {countOf(halts.length - shown.length, "more halt")}
            </button>
          )}
        </section>
      )}
      <Suspense>
        {request && <HaltDialog loopId={request.loopId} onClose={() => haltRequest.set(undefined)} />}
        {lifting && <LiftDialog halt={lifting} onClose={() => setLiftingId(undefined)} />}
      </Suspense>
    </>
  );
}

function Halt({ halt, onReview }: { halt: HaltView; onReview(): void }): ReactNode {
  return (
    <div className="flex items-start gap-2.5">
      <OctagonPause className="mt-0.5 text-danger" />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-semibold text-danger first-letter:uppercase">
          {subjectOf(halt)} {halt.cause === "oauth" ? "waits for an admin to connect it" : "is halted"}
        </p>
        <p className="wrap-anywhere line-clamp-2">
          {halt.cause === "oauth" ? "It stopped" : `By ${halt.created_by.name},`} <RelativeTime at={halt.created_at} />
          {halt.note && <bdi>: {halt.note}</bdi>}
        </p>
      </div>
      <Button size="sm" onClick={onReview} className="self-center">
        {halt.may_lift ? "Lift…" : "What waits"}
      </Button>
    </div>
  );
}
