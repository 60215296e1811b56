import type { Feature } from "../api/feature";
import { actionView } from "./action";
import { confirmAction, deleteAction, donateAction } from "./donate";
import { importActions, previewImport } from "./import/import-actions";
import { invokeAction } from "./invoke";
import { actionIn, listActions } from "./list";

export const actions: Feature = {
  handlers: {
    list_actions: listActions,
    get_action: async ({ action_id }, { catalogs, principal }) =>
      actionView(actionIn(await catalogs.current(principal.mindId), action_id)),
    invoke_action: invokeAction,
    donate_action: donateAction,
    confirm_action: confirmAction,
    delete_action: deleteAction,
    preview_import: previewImport,
    import_actions: importActions,
  },
};
