import { liveStatuses } from "@loopgate/engine";
import { optionalIdOf } from "../../platform/db/ids";
import { literally } from "../../platform/db/like";
import { olderThan } from "../../platform/db/paging";
import { readLoops } from "../../runtime/loops/view";
import type { Handler } from "./deps";

export const listLoops: Handler<"list_loops"> = (input, context) =>
  readLoops(context, input, {
    mind_id: context.principal.mindId,
    id: olderThan(input),
    lineage_id: optionalIdOf("lineage", input.lineage_id),
    rollout: input.rollout,
    status: { equals: input.status, in: input.live ? [...liveStatuses] : undefined },
    AND: [{ name: input.name }, { name: { contains: input.search && literally(input.search), mode: "insensitive" } }],
  });
