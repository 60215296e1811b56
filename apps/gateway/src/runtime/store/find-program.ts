import { notFound } from "@loopgate/spec";
import { idOf } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import type { Context } from "../../platform/operations/feature";
import type { StoredProgram } from "./programs";

/** A loop of the caller's Mind. Any other is not found. */
export async function findProgram({ store, pool, principal }: Context, loopId: string): Promise<StoredProgram> {
  const stored = (await store.programs.find(sqlOn(pool), [idOf("loop", loopId)])).get(loopId);
  if (stored?.mindId !== principal.mindId) throw notFound("loop");
  return stored;
}
