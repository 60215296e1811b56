import type { Spec } from "@loopgate/spec";
import { lazy, type ReactNode, Suspense } from "react";
import { Loading } from "../../ui/states";

const Canvas = lazy(async () => ({ default: (await import("./canvas")).Canvas }));

/** A spec's nodes and routes, coloured by effect. It fits its container's width, and loads when it is first shown. */
export function Diagram({ spec }: { spec: Spec }): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Canvas spec={spec} />
    </Suspense>
  );
}
