import type { Step } from "@loopgate/engine";
import type { Sql } from "../../platform/db/sql";
import type { CardRow } from "./card";
import { sparseSteps, WHOLE_BYTES } from "./load-plan";
import type { CaseWithSteps, StoredCase } from "./stored-case";
import { CASE_WITH_STEPS, storedCaseOf } from "./stored-case";

/** What one batch may load of one Mind's cases or deliveries, beyond the first. */
export const BATCH_BYTES = 512 * 1024;

export interface LoadedCase {
  id: string;
  lineage_id: string;
  /** Why it was not loaded: the batch is full, or it is too large for this thread. */
  left_out: "later" | "too_large" | null;
  /** Null if the version that this thread remembers is still the newest. */
  stored: (CaseWithSteps & { count: number | null }) | null;
  cards: CardRow[] | null;
}

// `status || ''` keeps the planner on the index of a case's cards, and off the one of all open cards.
/** SQL for the LoadedCases that `wanted` names, as far as their sizes allow. */
export function casesSql(wanted: string, mostBytes: string): string {
  return `SELECT json_agg(json_build_object('id', c.id, 'lineage_id', c.lineage_id, 'left_out', left_out,
      'stored', CASE WHEN left_out IS NOT NULL OR c.version = known THEN NULL WHEN c.load_steps IS NULL THEN ${CASE_WITH_STEPS}
        ELSE json_build_object('row', c, 'count', (SELECT max(position) + 1 FROM steps WHERE case_id = c.id),
          'steps', (SELECT json_agg(data ORDER BY position) FROM steps WHERE case_id = c.id AND position = ANY(c.load_steps))) END,
      'cards', CASE WHEN left_out IS NULL THEN (SELECT json_agg(k) FROM cards k WHERE case_id = c.id AND status || '' = 'open') END))
    FROM (
      SELECT id, known, CASE WHEN bytes > ${mostBytes} THEN 'too_large'
        WHEN sum(bytes) FILTER (WHERE bytes <= ${mostBytes}) OVER (PARTITION BY mind_id ORDER BY nth) - bytes >= ${BATCH_BYTES} THEN 'later' END AS left_out
      FROM (
        SELECT c.id, c.mind_id, want.nth, want.version AS known, coalesce(c.load_bytes, ${WHOLE_BYTES}) AS bytes
        FROM ROWS FROM (json_to_recordset(${wanted}) AS (id uuid, version int)) WITH ORDINALITY want(id, version, nth)
        JOIN cases c ON c.id = want.id) sized) chosen
    JOIN cases c USING (id)`;
}

export function partialCaseOf({ count, ...found }: NonNullable<LoadedCase["stored"]>): StoredCase {
  const stored = storedCaseOf(found);
  const positions = found.row.load_steps;
  return positions
    ? withSteps(
        stored,
        sparseSteps(
          count ?? 0,
          positions.map((position, nth) => [position, found.steps?.[nth]]),
        ),
      )
    : stored;
}

export function withSteps(stored: StoredCase, steps: Step[]): StoredCase {
  return { ...stored, state: { ...stored.state, steps } };
}

const WANTED_STEPS = "FROM steps WHERE case_id = $1 AND position = ANY($2::int[])";

const MORE_STEPS = {
  name: "load-steps",
  text: `SELECT CASE WHEN (SELECT sum(octet_length(data::text)) ${WANTED_STEPS}) <= $3::float8
    THEN (SELECT json_agg(json_build_array(position, data)) ${WANTED_STEPS}) END::text AS result`,
};

/** Fills in steps that a transition has asked for. Undefined if they are too large for this thread. */
export async function loadSteps(
  sql: Sql,
  stored: StoredCase,
  wanted: readonly number[],
  mostBytes: number,
): Promise<StoredCase | undefined> {
  const { id, steps } = stored.state;
  const positions = wanted.filter((position) => !steps[position]);
  if (positions.length === 0) return stored;
  const found = await sql<[number, Step][] | null>(MORE_STEPS, [id, `{${positions}}`, String(mostBytes)]);
  return found ? withSteps(stored, sparseSteps(steps.length, [...steps.entries(), ...found])) : undefined;
}
