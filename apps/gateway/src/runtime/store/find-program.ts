import { notFound } from "@loopgate/spec";
import type pg from "pg";
import type { Principal } from "../../platform/access/principal";
import { idOf } from "../../platform/db/ids";
import { sqlOn } from "../../platform/db/sql";
import type { StoredProgram } from "./programs";
import type { Store } from "./store";

export interface ProgramDeps {
  store: Store;
  pool: pg.Pool;
  principal: Principal;
}

/** A loop of the caller's Mind. Any other is not found. */
export async function findProgram({ store, pool, principal }: ProgramDeps, loopId: string): Promise<StoredProgram> {
  const stored = (await store.programs.find(sqlOn(pool), [idOf("loop", loopId)])).get(loopId);
  if (stored?.mindId !== principal.mindId) throw notFound("loop");
  return stored;
}
