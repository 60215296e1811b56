import type { LoopView } from "@loopgate/spec";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";

type Part = ComponentType<{ loop: LoopView }>;

/** Putting a mandate in words takes part of the spec package, which the pages that show these should not load first. */
function onDemand(load: () => Promise<Part>): Part {
  const Loaded = lazy(async () => ({ default: await load() }));
  return ({ loop }): ReactNode => (
    <Suspense>
      <Loaded loop={loop} />
    </Suspense>
  );
}

export const MandatePanel: Part = onDemand(async () => (await import("./mandate-panel")).MandateOnLoop);
export const MandateAtDecision: Part = onDemand(async () => (await import("./offer")).MandateInDialog);
