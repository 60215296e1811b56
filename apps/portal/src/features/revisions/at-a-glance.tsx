import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { Probes } from "./probes";
import { ReplayVerdict } from "./replay-verdict";

/** Once a revision is replayed: the verdict, and examples of what it would let through, on a phone's first screen. */
export function AtAGlance({ loop: { loop_id } }: { loop: LoopView }): ReactNode {
  const replay = useOperation("get_replay", { loop_id }).data?.replay;
  if (!replay) return null;
  return (
    <section aria-label="At a glance" className="grid grid-cols-1 gap-2.5">
      <ReplayVerdict replay={replay} />
      <Probes label="What it would let through" probes={replay.probes.filter(({ widens }) => widens)} />
    </section>
  );
}
