import {
  type Catalog,
  checkMandate,
  connectionsUsed,
  invalid,
  type Mandate,
  type Problem,
  quote,
  type Spec,
} from "@loopgate/spec";
import { loadDirectory } from "../../platform/access/directory";
import type { Db } from "../../platform/db/database";

/** Checks a mandate against the Mind as it is now, and refuses with every problem. `field` is where the input has it. */
export async function checkedMandate(
  db: Db,
  catalog: Catalog & { mindId: string },
  draft: unknown,
  { field, specs = [] }: { field?: string; specs?: Spec[] } = {},
): Promise<{ mandate: Mandate; warnings: Problem[] }> {
  const directory = await loadDirectory(db, catalog.mindId);
  const { mandate, errors, warnings } = checkMandate(draft, { catalog, directory }, field ? [field] : []);
  if (!mandate) throw invalid(errors);
  return { mandate, warnings: [...warnings, ...barredConnections(catalog, mandate, specs, field)] };
}

/** Warns of each connection that these specs use and the mandate does not allow. */
export function barredConnections(
  catalog: Catalog,
  { connections }: Mandate,
  specs: Spec[],
  field?: string,
): Problem[] {
  if (!connections) return [];
  return specs.flatMap((spec) =>
    connectionsUsed(spec, catalog)
      .filter((name) => !connections.includes(name))
      .map((name) => ({
        path: field ? `${field}.connections` : "connections",
        message: `Version ${spec.version} uses the connection ${quote(name)}, which is not listed, so nothing will be sent or read over it.`,
      })),
  );
}
