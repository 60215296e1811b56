import type { Catalog, ModelRole, Spec } from "@loopgate/spec";
import { listOf, modelRolesUsed, quote, Refusal, routesOf } from "@loopgate/spec";
import type { Db } from "../../platform/db/database";

const LOOPS_NAMED = 10;

/** Call it once a role has been emptied. It refuses if that leaves a running loop with no model. */
export async function requireModelsForLoops(db: Db, mind_id: string, emptied: ModelRole): Promise<void> {
  const rows = await db.modelRole.findMany({ where: { mind_id } });
  const catalog = { models: Object.fromEntries(rows.map(({ role, routes }) => [role, routes])) } as unknown as Pick<
    Catalog,
    "models"
  >;
  if (routesOf(catalog, emptied).length > 0) return;
  const stranded: string[] = [];
  // One at a time, since a spec may hold a megabyte.
  for (const { id } of await db.loop.findMany({ where: { mind_id, status: "approved" }, select: { id: true } })) {
    const { name, spec } = await db.loop.findUniqueOrThrow({ where: { id }, select: { name: true, spec: true } });
    const needs = modelRolesUsed(spec as unknown as Spec).filter((role) => role === emptied || emptied === "fast");
    if (needs.some((role) => routesOf(catalog, role).length === 0) && stranded.push(quote(name)) === LOOPS_NAMED) break;
  }
  if (stranded.length === 0) return;
  throw new Refusal(
    "in_use",
    `That would leave ${listOf(stranded)} with no model. Choose another model, or first pause or retire the loops that use it.`,
  );
}
