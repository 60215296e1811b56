import { Prisma } from "../../platform/db/generated/client";

/** What the monitor looks at: a Mind, or one of its loops. */
export interface Scope {
  mindId: string;
  loop?: { id: string; lineageId: string } | undefined;
}

/** Workers take up what is due within a second or so. Later than this, something is wrong. */
export const OVERDUE_MS = 30_000;

/** The ids of all loops that have queued deliveries. It hops from loop to loop, whatever their queues' lengths. */
export const LOOPS_WITH_QUEUES = Prisma.sql`ARRAY(
  WITH RECURSIVE hops(id) AS (
    (SELECT loop_id FROM firings WHERE result = 'queued' ORDER BY loop_id LIMIT 1)
    UNION ALL
    SELECT (SELECT loop_id FROM firings WHERE result = 'queued' AND loop_id > hops.id ORDER BY loop_id LIMIT 1)
    FROM hops WHERE id IS NOT NULL)
  SELECT id FROM hops WHERE id IS NOT NULL)`;
