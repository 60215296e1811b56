import { takeLock, transact } from "../../platform/db/transaction";
import type { Duty } from "../../platform/queue/duty";
import { topics } from "../../platform/signals/signals";
import { claimDue, deliver } from "./deliver";
import type { Deps } from "./deps";
import { fold } from "./fold";
import { takeNews } from "./outbox";

const NAME = "notifications";

// All that the duty costs while there is nothing to tell. Each min() reads one entry of an index.
const IS_ANY_DUE = {
  name: "notifications-due",
  text: `SELECT FROM (SELECT) one WHERE (SELECT min(seq) FROM events WHERE notify) IS NOT NULL
    OR (SELECT min(due_at) FROM reminders) <= $1 OR (SELECT min(due_at) FROM notifications) <= $1`,
};

/** Turns events and reminders into messages, and sends those that are due. Workers take turns at the first part. */
export const tellPeople: Duty<Deps> = {
  name: NAME,
  everyMs: 1000,
  async sweep(deps) {
    const { pool, clock, background } = deps;
    if (background.draining.aborted) return null;
    if ((await pool.query({ ...IS_ANY_DUE, values: [new Date(clock.now())] })).rowCount === 0) return null;
    const { hasMore, claimed } = await transact(deps, async (tx) => {
      await takeLock(tx, NAME);
      const now = clock.now();
      const { news, hasMore } = await takeNews(tx.db, now);
      await fold(tx.db, news, now);
      return { hasMore, claimed: await claimDue(tx.db, now) };
    });
    for (const message of claimed)
      background.run(deliver(deps, message).then(() => deps.signals.publish(topics.due(NAME))));
    return hasMore ? clock.now() : null;
  },
};
