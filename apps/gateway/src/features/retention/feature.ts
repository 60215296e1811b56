import { durationMs } from "@loopgate/spec";
import type { Feature } from "../../platform/operations/feature";
import type { Duty } from "../../platform/queue/duty";
import { deleteCases } from "./cases";
import type { Chore } from "./chore";
import type { Deps } from "./deps";
import { deleteEvents } from "./events";
import { deleteFirings } from "./firings";
import { deleteLeftovers } from "./leftovers";

// Cases come first, because a firing goes only after its case.
const chores: Chore[] = [deleteCases, deleteFirings, deleteEvents, deleteLeftovers];

async function* pass({ db, clock, settings }: Deps): AsyncGenerator<void> {
  const now = clock.now();
  const cutoff = new Date(Math.max(0, now - settings.retentionMs));
  for (const chore of chores) yield* chore(db, cutoff, now);
}

/** The pass that each gateway of this process is in the middle of. One that fails starts over. */
const passes = new WeakMap<Deps, AsyncGenerator<void>>();

/** A sweep is one batch, so neither a start nor a stop waits for a backlog. */
const deleteOld: Duty<Deps> = {
  name: "retention",
  everyMs: durationMs("1h"),
  async sweep(deps) {
    const underWay = passes.get(deps) ?? pass(deps);
    passes.delete(deps);
    const { done } = await underWay.next();
    if (!done) passes.set(deps, underWay);
    return deps.clock.now() + (done ? Math.max(1000, deps.settings.retentionMs / 10) : 0);
  },
};

export const retention: Feature<Deps> = { duties: [deleteOld] };
