import { expect, onTestFinished, test, vi } from "vitest";
import { attemptCall, verdict } from "../support/calls";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { startService } from "../support/service";
import { allow, invoke } from "../support/specs";
import { connectDatabase } from "../support/user-database";

const gateway = useGateway();

async function openBooks(connection = {}) {
  const mind = await gateway.newMind();
  const schema =
    "CREATE TABLE invoices (id int PRIMARY KEY, credit numeric); INSERT INTO invoices VALUES (1, 0), (2, 0)";
  const books = await connectDatabase(mind, schema, connection);
  const run =
    (action) =>
    (sql, params = [], timeoutMs = undefined) =>
      attemptCall(gateway, mind, { kind: "action", action, args: { connection: "books", sql, params } }, timeoutMs);
  return { mind, books, query: run("sql.query"), execute: run("sql.execute") };
}

test("values come and go unchanged, and what is wrong is said in the database's words", async () => {
  const { books, query } = await openBooks();
  vi.stubEnv("PGOPTIONS", "-c search_path=nowhere");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { output } = await query(
    `SELECT $1::bigint AS long, 12.50 AS price, 1.0 / 3 AS third, 'NaN'::float AS nan, true AS yes, null AS nothing,
      '2026-03-01 10:00:00.123456+01'::timestamptz AS at, date '2026-03-01' AS day, interval '90 min' AS span,
      $2::text AS "__proto__", $3::jsonb AS doc, ARRAY(SELECT id FROM invoices WHERE id = ANY($4)) AS ids`,
    [9007199254740993n, "'; DROP TABLE invoices; --", [{ n: 9007199254740993n }], [2, 3]],
  );
  expect(output.rows).toEqual([
    {
      long: 9007199254740993n,
      price: 12.5,
      third: "0.33333333333333333333",
      nan: "NaN",
      yes: true,
      nothing: null,
      at: "2026-03-01T09:00:00.123456Z",
      day: "2026-03-01",
      span: "PT1H30M",
      ["__proto__"]: "'; DROP TABLE invoices; --",
      doc: [{ n: 9007199254740993n }],
      ids: [2],
    },
  ]);
  expect((await query("SELECT credt FROM invoices")).error.message).toMatch(/"credt" does not exist.*invoices.credit/);
  expect((await query("SELECT $1::int", [books.fields.password])).error.message).toContain('integer: "[masked]"');
  expect(verdict(await query("SELECT $1, $2", [1]))).toBe("failed sql_error");
  expect((await query("SELECT 1 AS a, 2 AS a")).error.message).toContain('Two columns are named "a"');
});

test("a query changes nothing, and stops at its limits", async () => {
  const { books, query, execute } = await openBooks();
  for (const sql of [
    "DELETE FROM invoices",
    "WITH gone AS (DELETE FROM invoices RETURNING id) SELECT * FROM gone",
    "COMMIT; DELETE FROM invoices",
    "DO $$ BEGIN SET transaction_read_only = off; DELETE FROM invoices; END $$",
  ]) {
    expect(verdict(await query(sql))).toBe("failed sql_error");
  }
  expect((await query("SELECT generate_series(1, 10000)")).output.rows).toHaveLength(10_000);
  expect(verdict(await query("SELECT generate_series(1, 1000000000)"))).toBe("failed too_many_rows");
  expect(verdict(await query("SELECT repeat('x', 9000000)"))).toBe("failed too_large");
  expect(verdict(await execute("DELETE FROM invoices RETURNING pg_sleep(60)", [], 400))).toBe("not_sent timeout");
  expect(verdict(await execute("INSERT INTO invoices SELECT generate_series(3, 10003) RETURNING id"))).toBe(
    "failed too_many_rows",
  );
  expect(await books.rows("SELECT id FROM invoices")).toHaveLength(2);
});

test("a superuser, the gateway's own database and an address with other parameters are refused", async () => {
  const { mind, books, query } = await openBooks();
  const put = (more) => mind.owner.attempt("put_connection", { ...books.fields, ...more });
  const tested = async (more) => (await put(more)) && mind.owner.call("test_connection", { name: "books" });
  expect((await tested({})).ok).toBe(true);
  expectRefusal(
    await mind.agent.attempt("invoke_action", {
      action_id: "sql.query",
      args: { connection: "books", sql: "SELECT 1" },
    }),
    409,
    "needs_loop",
  );
  const { username, password, host } = new URL(books.url);
  expect((await tested({ username, password: password || null })).detail).toContain("is a superuser");
  expect(verdict(await query("SELECT 1"))).toBe("failed connection_unusable");
  expect((await tested({ base_url: `postgres://${host}/${gateway.database.name}` })).detail).toContain("own database");
  expect((await tested({ base_url: `postgres://${host}/nowhere` })).detail).toContain("does not exist");
  expect((await tested({ base_url: `postgres://127.0.0.1:${(await startService()).port}/x` })).ok).toBe(false);
  expectRefusal(await put({ base_url: `${books.fields.base_url}?sslrootcert=ca.pem` }), 422, "invalid");
});

test("a change is held in shadow, drafted into a mandate by its statement, and then bounded by it", async () => {
  const { mind, books } = await openBooks();
  const sql = "UPDATE invoices SET credit = $2 WHERE id = $1 RETURNING credit";
  const loop = await mind.shadowLoop(
    [invoke("sql.execute", { connection: "books", sql, params: [1, "{{ inputs.credit }}"] })],
    { ...allow("irreversible"), inputs: [{ name: "credit", type: "number" }] },
  );
  const { loop_id } = loop;
  expect((await mind.run(loop, { credit: 50 })).steps[0].status).toBe("held");
  const { mandate } = await mind.owner.call("draft_mandate", { loop_id });
  expect(mandate.allow[0].where).toEqual(
    expect.arrayContaining([
      { arg: "sql", equals: sql },
      { arg: "params.1", at_most: 50 },
    ]),
  );
  await mind.owner.call("put_mandate", { loop_id, ...mandate, otherwise: "refuse" });
  await mind.owner.act("loop_activate", loop_id);
  expect((await mind.run(loop, { credit: 20.5 })).steps[0].output).toEqual({ rows: [{ credit: 20.5 }], count: 1 });
  expect((await mind.run(loop, { credit: 51 })).steps[0].error.code).toBe("outside_mandate");
  expect(await books.rows("SELECT credit FROM invoices WHERE id = 1")).toEqual([{ credit: "20.5" }]);
});
