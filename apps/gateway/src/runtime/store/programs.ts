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
  /** Of the spec. */
  bytes: number;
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

const READ_BYTES = 1024 * 1024;

const READ = {
  name: "read-programs",
  text: `SELECT coalesce(json_agg(found), '[]')::text AS result FROM (
    SELECT id, mind_id, lineage_id, version, name, spec, bytes, sum(bytes) OVER (ORDER BY id) - bytes AS before
    FROM loops, octet_length(spec::text) bytes WHERE id = ANY($1::uuid[])
  ) found WHERE before < ${READ_BYTES}`,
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
    for (let wanted = missing; wanted.length > 0; ) {
      const rows = await sql<Row[]>(READ, [`{${wanted}}`]);
      for (const { id, mind_id, lineage_id, version, name, spec, bytes } of rows) {
        const stored = {
          id,
          mindId: mind_id,
          lineageId: lineage_id,
          version,
          name,
          spec,
          bytes,
          program: toProgram(spec),
        };
        this.cache.set(id, stored, { size: bytes });
        found.set(id, stored);
      }
      wanted = rows.length > 0 ? wanted.filter((id) => !found.has(id)) : [];
    }
    return found;
  }
}
