import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { importActions, previewImport } from "./import-actions";

export const imports: Feature<Deps> = { handlers: { preview_import: previewImport, import_actions: importActions } };
