import { checkSpec, summarize } from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import type { Handler } from "./deps";

export const checkDraft: Handler<"check_spec"> = async ({ spec: draft }, { db, catalogs, principal }) => {
  const catalog = await catalogs.current(principal.mindId);
  const { spec, errors, warnings } = checkSpec(draft, { catalog, directory: await loadDirectory(db, catalog.mindId) });
  return { errors, warnings, spec: spec ?? checkSpec(draft).spec, summary: spec && summarize(spec, catalog) };
};
