import { liveStatuses } from "@loopgate/engine";
import { optionalIdOf } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import { loopViews, withOwner } from "../../runtime/loops/view";
import type { Handler } from "./deps";

export const listLoops: Handler<"list_loops"> = async (input, context) => {
  const rows = await context.db.loop.findMany({
    where: {
      mind_id: context.principal.mindId,
      id: olderThan(input),
      lineage_id: optionalIdOf("lineage", input.lineage_id),
      rollout: input.rollout,
      status: { equals: input.status, in: input.live ? [...liveStatuses] : undefined },
      // Prisma leaves LIKE's wildcards as they are.
      AND: [
        { name: input.name },
        { name: { contains: input.search?.replaceAll(/[\\%_]/g, "\\$&"), mode: "insensitive" } },
      ],
    },
    include: withOwner,
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  const page = toPage(
    rows,
    input,
    (row) => row.id,
    (row) => row,
  );
  return { ...page, items: await loopViews(context, page.items) };
};
