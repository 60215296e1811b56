import { expect, test } from "vitest";
import { checkSpec } from "../check/check-spec";
import { summarize } from "../describe/summary";
import { diffSpecs } from "../diff/diff-specs";
import { catalog as usual } from "../testing/loops";
import { autonomy, call, draft } from "../testing/specs";

const catalog = { ...usual, connections: new Map([...usual.connections, ["books", { kind: "postgres" }]]) };
const checked = (...nodes) => checkSpec(draft(nodes, autonomy("irreversible")), { catalog });

test.each([
  ["sql.query", { connection: "books", sql: "SELECT {{ case.id }}" }, "sql", /cannot be a template.*params.*\$1/],
  ["sql.execute", { connection: "shop", sql: "SELECT 1" }, "connection", /needs postgres/],
  ["graphql.mutate", { connection: "shop", query: "{{ case.id }}" }, "query", /cannot be a template.*variables/],
  ["graphql.query", { connection: "shop", query: "mutation { wipe }" }, "query", /Use graphql.mutate/],
  ["graphql.query", { connection: "shop", query: "{\n  a(" }, "query", /line 2, column 5/],
  ["memory.claim", { key: "k", ttl: "soon" }, "ttl", /"soon"/],
  ["http.get", { connection: "shop", pages: { max: 201 } }, "pages.max", /200/],
])("%s refuses %j", (action, args, arg, message) => {
  expect(checked(call(action, args)).errors).toEqual([
    { path: `spec.nodes[0].args.${arg}`, message: expect.stringMatching(message) },
  ]);
});

const claim = (ttl) => call("memory.claim", { key: "k", ttl }, { id: "claim" });
const read = (sql) => call("sql.query", { connection: "books", sql });
const when = "{{ steps.claim.output.claimed }}";
const change = (sql, more = { when }) => call("sql.execute", { connection: "books", sql }, more);
const { spec } = checked(claim("1d"), read("SELECT a\n  FROM t"), change("DELETE FROM t WHERE old"));

test("the summary shows each statement", () => {
  expect(summarize(spec, catalog)).toMatch(/Reads: .*"SELECT a\\n {2}FROM t".*the SQL "DELETE FROM t WHERE old"/s);
});

test.each([
  ["a shorter claim", [claim("1s"), read("SELECT a\n  FROM t"), change("DELETE FROM t WHERE old")]],
  ["another query", [claim("1d"), read("SELECT b FROM t"), change("DELETE FROM t WHERE old")]],
  ["another change", [claim("1d"), read("SELECT a\n  FROM t"), change("DELETE FROM t")]],
  ["a claim that no longer guards", [claim("1d"), read("SELECT a\n  FROM t"), change("DELETE FROM t WHERE old", {})]],
])("%s widens", (_name, nodes) => {
  expect(diffSpecs(spec, checked(...nodes).spec, catalog).some(({ widens }) => widens)).toBe(true);
});
