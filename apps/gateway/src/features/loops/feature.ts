import { lifecycleActs } from "@loopgate/spec";
import type { Feature } from "../../platform/operations/feature";
import { requireRoomFor } from "../../platform/threads/task";
import { loopView } from "../../runtime/loops/view";
import { findProgram } from "../../runtime/store/find-program";
import { checkDraft } from "./check-draft";
import { composeLoop } from "./compose";
import type { Deps } from "./deps";
import { endBackoff } from "./end-backoff";
import { listFirings } from "./firings";
import { lifecycleHandler } from "./lifecycle";
import { listLoops } from "./list";
import { revertLoop } from "./revert";

export const loops: Feature<Deps> = {
  handlers: {
    loop_compose: composeLoop,
    check_spec: checkDraft,
    list_loops: listLoops,
    list_firings: listFirings,
    revert_loop: revertLoop,
    async get_loop({ loop_id }, context) {
      requireRoomFor(context.threads, (await findProgram(context, loop_id)).bytes);
      return loopView(context, loop_id);
    },
  },
  acts: {
    ...Object.fromEntries(lifecycleActs.map((act) => [act, lifecycleHandler(act)])),
    loop_end_backoff: endBackoff,
  },
};
