import { Refusal } from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { topics } from "../../platform/signals/signals";
import { haltJobs } from "../../runtime/halts/waits";
import type { Handler } from "./deps";
import { factsOf, findHalt, haltView, requireSay } from "./view";

export const liftHalt: Handler<"lift_halt"> = async ({ halt_id }, context) => {
  const halt = await findHalt(context, halt_id);
  await requireSay(context, halt);
  if (halt.cause === "oauth") {
    throw new Refusal(
      "invalid_transition",
      "This halt ends when the connection is connected. Press Connect on it, in the portal's settings.",
    );
  }
  const facts = factsOf(await haltView(context, halt));
  await changeCatalog(context, async (db, changed) => {
    const { count } = await db.halt.deleteMany({ where: { id: halt.id } });
    if (count > 0) changed("halt.lifted", facts, { loop_id: halt.loop_id ?? undefined });
  });
  for (const job of Object.values(haltJobs)) context.signals.publish(topics.due(job));
  return { deleted: true };
};
