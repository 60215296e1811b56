import { withServer } from "../support/database";
import { allow, invoke, question } from "../support/specs";

const LARGE = { loops: 5000, cases: 500_000, waiting: 100_000 };

/** An id of the same form as the gateway's, made at `at`. `kind` keeps the tables apart. */
const id = (kind, at, n) =>
  `(lpad(to_hex((extract(epoch FROM ${at}) * 1000)::bigint), 12, '0') || '70008${kind}' || lpad(to_hex(${n}), 14, '0'))::uuid`;

/**
 * Fills a Mind by copying one real loop and case in SQL, over the last 29 days. The busy loop has half of the older
 * cases and all of the newest, which wait on open cards. So a quiet loop's rows, and every rare status and kind, lie
 * far back, which is the hard case for a list. The copies are for reading: their ended cases cannot be replayed.
 */
export async function seedAtSize(databaseUrl, mind, size = LARGE) {
  await mind.owner.call("put_connection", { name: "seeded", kind: "http", base_url: "https://shop.example.com" });
  const send = invoke("http.send", { connection: "seeded", method: "POST", path: "/refunds" });
  const spec = { ...allow("irreversible"), budget: { max_open_cases: 100_000, max_wall_clock: "60d" } };
  const busy = await mind.shadowLoop([send, question({ timeout: "50d" })], spec, "Busy");
  const { case_id } = await mind.start(busy);
  const ended = size.cases - size.waiting;

  return withServer(databaseUrl, async (db) => {
    await db.query(`
      SET work_mem = '64MB';
      CREATE TEMP TABLE model_case AS SELECT * FROM cases WHERE id = '${case_id}';
      CREATE TEMP TABLE quiet AS
        SELECT n, ${id(0, "started_at - interval '30 days'", "n")} AS id FROM model_case, generate_series(0, ${size.loops - 2}) n;
      INSERT INTO lineages (id, mind_id, owner_id, last_firing)
        SELECT quiet.id, mind_id, owner_id, ${size.cases + 1} FROM quiet, lineages WHERE lineages.id = '${busy.lineage_id}';
      UPDATE lineages SET last_firing = ${size.cases + 1} WHERE id = '${busy.lineage_id}';
      INSERT INTO loops SELECT copy.* FROM quiet, loops l, json_populate_record(l, json_build_object(
          'id', quiet.id, 'lineage_id', quiet.id, 'name', 'Quiet ' || n, 'failures', (n % 250 = 7)::int,
          'rollout', CASE WHEN n % 10 = 1 THEN 'shadow' ELSE 'active' END)) copy
        WHERE l.id = '${busy.loop_id}';

      CREATE TEMP TABLE plan AS
        SELECT t.n, at, ${id(1, "at", "t.n")} AS id, ${id(2, "at", "t.n")} AS card_id, m.mind_id,
          coalesce(quiet.id, m.loop_id) AS loop_id, coalesce(quiet.id, m.lineage_id) AS lineage_id,
          CASE WHEN t.n > ${ended} THEN 'waiting' WHEN t.n <= 10 THEN 'escalated' WHEN t.n % 50 < 2 THEN 'failed'
            ELSE 'completed' END AS status,
          CASE WHEN t.n <= ${ended / 50} THEN 'shadow' ELSE 'active' END AS rollout
        FROM model_case m CROSS JOIN generate_series(1, ${size.cases}) t(n)
        CROSS JOIN LATERAL (SELECT m.started_at - interval '29 days' * (1 - t.n / ${size.cases + 1}.0) AS at) instant
        LEFT JOIN quiet ON t.n <= ${ended} AND t.n % 2 = 1 AND quiet.n = t.n / 2 % ${size.loops - 1}
        ORDER BY t.n;
      INSERT INTO cases (id, mind_id, lineage_id, loop_id, rollout, inputs, trigger, started_at, version, status, progress,
          wake_at, spend_micros, outcome, ended_at)
        SELECT p.id, p.mind_id, p.lineage_id, p.loop_id, p.rollout, inputs, trigger, at, 1, p.status,
          CASE WHEN is_open THEN replace(progress::text, k.id::text, card_id::text)::json ELSE progress END,
          CASE WHEN is_open THEN wake_at END, 0,
          CASE WHEN NOT is_open THEN json_build_object('code', p.status, 'reason', 'Seeded') END,
          CASE WHEN NOT is_open THEN at + interval '1 second' END
        FROM plan p, model_case m, cards k, LATERAL (SELECT p.status = 'waiting' AS is_open) state WHERE k.case_id = m.id;
      UPDATE loops SET open_cases = (SELECT count(*) FROM cases WHERE loop_id = loops.id AND ended_at IS NULL)
        WHERE mind_id = (SELECT mind_id FROM model_case);
      INSERT INTO steps SELECT p.id, position, replace(data::text, k.id::text, card_id::text)::json,
          CASE WHEN held_in IS NOT NULL AND p.rollout = 'shadow' THEN p.loop_id END
        FROM plan p, steps s, cards k
        WHERE s.case_id = '${case_id}' AND k.case_id = s.case_id AND (p.status = 'waiting' OR p.rollout = 'shadow');
      INSERT INTO firings (loop_id, seq, source, due_at, last_due_at, result, count, case_id)
        SELECT loop_id, n + 1, 'manual', at, at, 'started', 1, id FROM plan;
      INSERT INTO cards (id, mind_id, kind, loop_id, case_id, step, owner_id, audience, approvals, content, status,
          created_at, expires_at, closed_at)
        SELECT card_id, p.mind_id, CASE WHEN p.status = 'escalated' THEN 'escalation' ELSE kind END, p.loop_id, p.id, step,
          owner_id, audience, 1, content,
          CASE WHEN is_open THEN 'open' WHEN n <= 100 THEN 'expired' ELSE 'answered' END,
          at, expires_at, CASE WHEN NOT is_open THEN at + interval '1 second' END
        FROM plan p, cards k, LATERAL (SELECT p.status IN ('waiting', 'escalated') AS is_open) state
        WHERE k.case_id = '${case_id}' AND (is_open OR n % 4 < 2 AND n <= ${ended / 2});
      INSERT INTO events (mind_id, at, type, loop_id, case_id, data)
        SELECT mind_id, at, type, loop_id, id, '{}' FROM plan,
          unnest(ARRAY['case.started', CASE status WHEN 'waiting' THEN 'card.opened' ELSE 'case.ended' END]) type;
      INSERT INTO sample_batches (samples)
        SELECT json_agg(json_build_array(loop_id, (extract(epoch FROM at) * 1000)::bigint, status, n % 5000, 0))
        FROM plan WHERE status <> 'waiting' AND (loop_id = '${busy.loop_id}' OR n % 100 = 1) GROUP BY n / 50`);
    await db.query("VACUUM ANALYZE");
    const { rows } = await db.query("SELECT loop_id, id AS case_id FROM plan WHERE n = 15");
    return { busy: busy.loop_id, quiet: rows[0].loop_id, oldCase: rows[0].case_id };
  });
}

/** Every read that the portal makes, as `[operation, input]`, with each of its filters. */
export function portalReads({ busy, quiet, oldCase }) {
  const loops = [{}, { loop_id: busy }, { loop_id: quiet }];
  const each = (name, ...choices) =>
    choices
      .reduce((inputs, more) => inputs.flatMap((input) => more.map((one) => ({ ...input, ...one }))), [{}])
      .map((input) => [name, input]);
  const among = (field, ...values) => [{}, ...values.map((value) => ({ [field]: value }))];
  return [
    ...each("list_loops", [{}, { status: "paused" }, { live: true }, { rollout: "shadow" }, { search: "iet 12" }]),
    ...["get_loop", "list_firings", "list_held_calls"].flatMap((name) => each(name, loops.slice(1))),
    ...each("list_cases", loops, among("status", "waiting", "running", "completed", "failed", "escalated")),
    ...each("list_cases", loops, [{ rollout: "shadow" }, { rollout: "active" }]),
    ...each("list_cards", loops, among("status", "open", "answered", "expired", "withdrawn")),
    ...each("list_cards", loops, [
      { kind: "question" },
      { kind: "escalation" },
      { kind: "escalation", status: "open" },
    ]),
    ["list_cards", { case_id: oldCase }],
    ...each("get_inbox", among("everyone", true)),
    ...each("list_events", loops, among("type", "loop", "case", "loop.approved", "person")),
    ["list_events", { case_id: oldCase }],
    ...each("get_monitor", loops, [{ range: "1h" }, { range: "30d" }]),
  ];
}
