import type { StoredProgram } from "../../runtime/store/programs";
import type { Context } from "./deps";

/** It need not be stored. */
export type Revision = Pick<StoredProgram, "mindId" | "lineageId" | "version" | "spec" | "program">;

/**
 * The revision that another is compared with. It is what the owner has let run, so that a widening cannot hide in a
 * proposal that was superseded unread. Null for a first version.
 */
export async function baseIdOf({ db }: Context, { lineageId, version, spec }: Revision): Promise<string | null> {
  const approved = await db.loop.findMany({
    where: { lineage_id: lineageId, version: { lt: version }, approved_at: { not: null } },
    select: { id: true, status: true, rollout: true },
    orderBy: { version: "desc" },
  });
  const active = approved.find(({ status, rollout }) => status !== "retired" && rollout === "active");
  return (active ?? approved[0])?.id ?? spec.supersedes;
}
