import { type Catalog, checkSpec, invalid, type Problem, type Spec } from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import type { Db } from "../../platform/db/database";

/** Checks a spec against the Mind's actions and people as they are now, and refuses with every problem. */
export async function checkedSpec(
  db: Db,
  catalog: Catalog & { mindId: string },
  draft: unknown,
): Promise<{ spec: Spec; warnings: Problem[] }> {
  const { spec, errors, warnings } = checkSpec(draft, { catalog, directory: await loadDirectory(db, catalog.mindId) });
  if (!spec || errors.length > 0) throw invalid(errors);
  return { spec, warnings };
}
