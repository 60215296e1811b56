import { durationMs } from "@loopgate/spec";
import type { Services } from "../../main/services";
import type { Feature } from "../../platform/operations/feature";
import type { Duty } from "../../platform/queue/sweep";
import { deleteCases } from "./cases";
import type { Chore } from "./chore";
import { deleteEvents } from "./events";
import { deleteFirings } from "./firings";
import { deleteLeftovers } from "./leftovers";

// Cases come first, because a firing goes only after its case.
const chores: Chore[] = [deleteCases, deleteFirings, deleteEvents, deleteLeftovers];

async function* pass({ db, clock, settings }: Services): AsyncGenerator<void> {
  const now = clock.now();
  const cutoff = new Date(Math.max(0, now - settings.retentionMs));
  for (const chore of chores) yield* chore(db, cutoff, now);
}

/** The pass that each gateway of this process is in the middle of. One that fails starts over. */
const passes = new WeakMap<Services, AsyncGenerator<void>>();

/** A sweep is one batch, so neither a start nor a stop waits for a backlog. */
const deleteOld: Duty = {
  name: "retention",
  everyMs: durationMs("1h"),
  async sweep(services) {
    const underWay = passes.get(services) ?? pass(services);
    passes.delete(services);
    const { done } = await underWay.next();
    if (!done) passes.set(services, underWay);
    return services.clock.now() + (done ? Math.max(1000, services.settings.retentionMs / 10) : 0);
  },
};

export const retention: Feature = { duties: [deleteOld] };
