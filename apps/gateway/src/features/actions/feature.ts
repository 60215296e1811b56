import type { Feature } from "../../platform/operations/feature";
import { importActions, previewImport } from "../imports/import-actions";
import { confirmAction, deleteAction, donateAction } from "./donate";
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
