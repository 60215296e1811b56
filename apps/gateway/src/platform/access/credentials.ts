import { setImmediate } from "node:timers/promises";
import type { KeyUsed } from "@loopgate/spec";
import { grants } from "@loopgate/spec";
import type pg from "pg";
import type { Clock } from "../clock";
import type { Statement } from "../db/database";
import { isDiskFull } from "../db/disk";
import { Guesses } from "./guesses";
import { grantsWithin, type Principal } from "./principal";
import { sessionLife } from "./session-lifetime";

/** What a request presents. */
export interface Credential {
  kind: "key" | "session";
  hash: string;
}

interface Row {
  hash: string;
  id: string;
  kind: "agent" | "personal" | "session";
  key_name: string;
  /** Of an assistant's access token, which stands for its key there and nowhere else. */
  resource: string | null;
  grants: string[] | null;
  last_used_at: Date | null;
  person_id: string;
  made_by: KeyUsed["made_by"];
  mind_id: string;
  email: string;
  name: string;
  role: string;
  teams: string[];
  first_admin: boolean;
}

interface Batch {
  hashes: Record<Credential["kind"], Set<string>>;
  rows: Promise<Map<string, Row>>;
}

const TOUCH_EVERY_MS = 60_000;

const FIND: Statement = {
  name: "find_credentials",
  text: `SELECT c.*, p.mind_id, p.email, p.name, p.role, p.teams, p.first_admin,
      (SELECT json_build_object('person_id', id, 'name', name, 'email', email) FROM people WHERE id = c.maker) AS made_by
    FROM (
      SELECT hash, id, kind, name AS key_name, grants, last_used_at, person_id, made_by AS maker, NULL AS resource
        FROM keys WHERE hash = ANY($1::text[]) AND revoked_at IS NULL
      UNION ALL
      SELECT t.hash, k.id, k.kind, k.name, k.grants, k.last_used_at, k.person_id, k.made_by, a.resource
        FROM assistant_tokens t JOIN assistants a USING (key_id) JOIN keys k ON k.id = key_id
        WHERE t.hash = ANY($1::text[]) AND t.kind = 'access' AND t.expires_at > $3 AND k.revoked_at IS NULL
      UNION ALL
      SELECT hash, id, 'session', '', NULL, last_used_at, person_id, NULL, NULL
        FROM sessions WHERE hash = ANY($2::text[]) AND expires_at > $3
    ) c JOIN people p ON p.id = c.person_id AND p.removed_at IS NULL`,
};

// SKIP LOCKED: a request never waits for this, and never deadlocks with a removal.
const TOUCH: Statement = {
  name: "touch_credentials",
  text: `WITH touched_keys AS (
      UPDATE keys SET last_used_at = $2
      WHERE id IN (SELECT id FROM keys WHERE id = ANY($1::uuid[]) FOR NO KEY UPDATE SKIP LOCKED)
    )
    UPDATE sessions SET last_used_at = $2, expires_at = least($3, created_at + $4 * interval '1 millisecond')
    WHERE id IN (SELECT id FROM sessions WHERE id = ANY($1::uuid[]) FOR NO KEY UPDATE SKIP LOCKED)`,
};

/**
 * Finds whom keys and sessions stand for. Nothing is cached, so a revocation holds in every process at once; instead
 * the lookups that arrive during one query share the next, which is sent only after all of them were asked for.
 */
export class Credentials {
  readonly guesses: Guesses;
  private gathering: Batch | undefined;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly pool: pg.Pool,
    private readonly clock: Clock,
  ) {
    this.guesses = new Guesses(clock);
  }

  async find({ kind, hash }: Credential, resource?: string): Promise<Principal | undefined> {
    this.gathering ??= this.newBatch();
    this.gathering.hashes[kind].add(hash);
    const row = (await this.gathering.rows).get(hash);
    if (row?.resource && row.resource !== resource) return undefined;
    return row && (row.kind === "session") === (kind === "session") ? principalOf(row) : undefined;
  }

  private newBatch(): Batch {
    const hashes = { key: new Set<string>(), session: new Set<string>() };
    const rows = this.idle
      .then(() => setImmediate())
      .then(() => {
        this.gathering = undefined;
        return this.load(hashes);
      });
    this.idle = rows.catch(() => undefined);
    return { hashes, rows };
  }

  private async load({ key, session }: Batch["hashes"]): Promise<Map<string, Row>> {
    const now = this.clock.now();
    const { rows } = await this.pool.query<Row>({ ...FIND, values: [[...key], [...session], new Date(now)] });
    const stale = rows.filter((row) => (row.last_used_at?.getTime() ?? 0) <= now - TOUCH_EVERY_MS).map((row) => row.id);
    if (stale.length > 0) {
      const values = [stale, new Date(now), new Date(now + sessionLife.idleMs), sessionLife.longestMs];
      // With a full disk, people must still be able to look.
      await this.pool.query({ ...TOUCH, values }).catch((error: unknown) => {
        if (!isDiskFull(error)) throw error;
      });
    }
    return new Map(rows.map((row) => [row.hash, row]));
  }
}

function principalOf(row: Row): Principal {
  const { kind, id, person_id, email, name, teams } = row;
  const held = grantsWithin(row.role, row.grants ?? grants);
  return {
    kind: kind === "agent" ? "agent" : "person",
    name: kind === "agent" ? row.key_name : name,
    mindId: row.mind_id,
    keyId: kind === "session" ? null : id,
    key: kind === "session" ? undefined : { key_id: id, name: row.key_name, made_by: row.made_by },
    onlyReads: held.length === 1 && row.role !== "viewer",
    sessionId: kind === "session" ? id : undefined,
    person: { id: person_id, email, name, teams, firstAdmin: row.first_admin },
    grants: held,
  };
}
