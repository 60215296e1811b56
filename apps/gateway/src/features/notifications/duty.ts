import type { Services } from "../../main/services";
import type { Duty } from "../../platform/queue/sweep";
import { claimDue, deliver } from "./deliver";
import { fold } from "./fold";
import { takeNews } from "./outbox";

const NAME = "notifications";

// All that the duty costs while there is nothing to tell. Each min() reads one entry of an index.
const IS_ANY_DUE = {
  name: "notifications-due",
  text: `SELECT FROM (SELECT) one WHERE (SELECT min(seq) FROM events WHERE untold) IS NOT NULL
    OR (SELECT min(due_at) FROM reminders) <= $1 OR (SELECT min(due_at) FROM notifications) <= $1`,
};

/** Turns events and reminders into messages, and sends those that are due. Workers take turns at the first part. */
export const tellPeople: Duty = {
  name: NAME,
  everyMs: 1000,
  async sweep(services) {
    const { db, pool, clock, background } = services;
    if (background.draining.aborted) return null;
    if ((await pool.query({ ...IS_ANY_DUE, values: [new Date(clock.now())] })).rowCount === 0) return null;
    const { hasMore, claimed } = await db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('loopgate notifications'))`;
      const now = clock.now();
      const { news, hasMore } = await takeNews(tx, now);
      await fold(tx, news, now);
      return { hasMore, claimed: await claimDue(tx, now) };
    });
    for (const message of claimed) background.run(deliver(services, message).then(() => ringForNext(services)));
    return hasMore ? clock.now() : null;
  },
};

function ringForNext({ doorbell, background }: Services): void {
  if (!background.draining.aborted) doorbell.ring(NAME);
}
