import type { Feature } from "../../platform/operations/feature";
import { listDependentLoops } from "./dependent-loops";
import type { Deps } from "./deps";

import { confirmAction, deleteAction, donateAction } from "./donate";
import { invokeAction } from "./invoke";
import { listActions, readAction } from "./list";

export const actions: Feature<Deps> = {
  handlers: {
    list_actions: listActions,
    get_action: readAction,
    invoke_action: invokeAction,
    donate_action: donateAction,
    list_dependent_loops: listDependentLoops,
    confirm_action: confirmAction,
    delete_action: deleteAction,
  },
};
