import { type ConnectionKind, listOf, quote, suggest } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";

/** Why something cannot be tied to the connection of that name. Ask it under the catalog's lock. */
export async function connectionProblem(
  db: Db,
  mindId: string,
  name: string,
  kinds: readonly ConnectionKind[],
): Promise<string | undefined> {
  const fitting = await db.connection.findMany({
    where: { mind_id: mindId, kind: { in: [...kinds] } },
    select: { name: true },
  });
  const names = fitting.map((connection) => connection.name);
  if (names.includes(name)) return undefined;
  const wayOut = suggest(name, names, "An admin adds one with put_connection.");
  return `There is no ${listOf(kinds, "or")} connection ${quote(name)}. ${wayOut}`;
}
