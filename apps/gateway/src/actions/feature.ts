import type { Feature } from "../api/feature";
import { confirmAction, deleteAction, donateAction } from "./donate";
import { importActions, previewImport } from "./import/import-actions";
import { invokeAction } from "./invoke";
import { listActions, readAction } from "./list";

export const actions: Feature = {
  handlers: {
    list_actions: listActions,
    get_action: readAction,
    invoke_action: invokeAction,
    donate_action: donateAction,
    confirm_action: confirmAction,
    delete_action: deleteAction,
    preview_import: previewImport,
    import_actions: importActions,
  },
};
