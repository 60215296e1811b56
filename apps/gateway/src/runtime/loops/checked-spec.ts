import { type Catalog, checkSpec, invalid, type Problem, type Spec } from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import type { Db } from "../../platform/db/database";
import type { Threads } from "../../platform/threads/task";
import { ifAffordable } from "../../platform/threads/task";

/** Checks a spec against the Mind's actions and people as they are now, and refuses with every problem. */
export async function checkedSpec(
  { db, threads }: { db: Db; threads: Threads },
  catalog: Catalog & { mindId: string },
  draft: unknown,
  /** Emails that were given up after the spec was stored. They are no fault, since their cards are passed on. */
  formerEmails: Iterable<string> = [],
): Promise<{ spec: Spec; warnings: Problem[] }> {
  const { emails, teams } = await loadDirectory(db, catalog.mindId);
  const directory = { emails: new Set([...emails, ...formerEmails]), teams };
  const { spec, errors, warnings } = ifAffordable(threads, () => checkSpec(draft, { catalog, directory }));
  if (!spec || errors.length > 0) throw invalid(errors);
  return { spec, warnings };
}
