import { notFound } from "@loopgate/spec";
import type { Context } from "../api/feature";
import { idOf } from "../db/ids";
import type { StoredProgram } from "./programs";
import { sqlOn } from "./sql";

/** A loop of the caller's Mind. Any other is not found. */
export async function findProgram({ store, pool, principal }: Context, loopId: string): Promise<StoredProgram> {
  const stored = (await store.programs.find(sqlOn(pool), [idOf("loop", loopId)])).get(loopId);
  if (stored?.mindId !== principal.mindId) throw notFound("loop");
  return stored;
}
