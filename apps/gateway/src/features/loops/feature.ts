import { lifecycleActs } from "@loopgate/spec";
import type { Feature } from "../../platform/operations/feature";
import { loopView } from "../../runtime/loops/view";
import { checkDraft } from "./check-draft";
import { composeLoop } from "./compose";
import { lifecycleHandler } from "./lifecycle";
import { listLoops } from "./list";

export const loops: Feature = {
  handlers: {
    loop_compose: composeLoop,
    check_spec: checkDraft,
    list_loops: listLoops,
    get_loop: ({ loop_id }, context) => loopView(context, loop_id),
  },
  acts: Object.fromEntries(lifecycleActs.map((act) => [act, lifecycleHandler(act)])),
};
