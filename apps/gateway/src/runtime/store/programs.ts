import { type Program, type Spec, toProgram } from "@loopgate/spec";
import { LRUCache } from "lru-cache";
import type { Sql } from "../../platform/db/sql";

/** What never changes about a loop. */
export interface StoredProgram {
  id: string;
  mindId: string;
  lineageId: string;
  version: number;
  name: string;
  spec: Spec;
  program: Program;
}

interface Row {
  id: string;
  mind_id: string;
  lineage_id: string;
  version: number;
  name: string;
  spec: Spec;
  bytes: number;
}

const READ = {
  name: "read-programs",
  text: `SELECT coalesce(json_agg(found), '[]')::text AS result FROM (
    SELECT id, mind_id, lineage_id, version, name, spec, length(spec::text) AS bytes FROM loops WHERE id = ANY($1::uuid[])
  ) found`,
};

const CACHED_SPEC_BYTES = 32 * 1024 * 1024;

/** A loop is immutable, so a process reads each spec once. */
export class Programs {
  private readonly cache = new LRUCache<string, StoredProgram>({ maxSize: CACHED_SPEC_BYTES });

  async find(sql: Sql, loopIds: Iterable<string>): Promise<Map<string, StoredProgram>> {
    const found = new Map<string, StoredProgram>();
    const missing: string[] = [];
    for (const id of loopIds) {
      const cached = this.cache.get(id);
      if (cached) found.set(id, cached);
      else missing.push(id);
    }
    if (missing.length === 0) return found;
    for (const { id, mind_id, lineage_id, version, name, spec, bytes } of await sql<Row[]>(READ, [`{${missing}}`])) {
      const stored = { id, mindId: mind_id, lineageId: lineage_id, version, name, spec, program: toProgram(spec) };
      this.cache.set(id, stored, { size: bytes });
      found.set(id, stored);
    }
    return found;
  }
}
