import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  builtInActions,
  callAsSent,
  checkMandate,
  describeMandate,
  draftMandate,
  freeArgs,
  judgeCall,
  mandateSchema,
  tryMandate,
  widenMandate,
} from "../index";

const refunds = {
  action: "refund",
  where: [
    { arg: "amount", at_most: 50 },
    { arg: "currency", one_of: ["EUR", "USD"] },
  ],
  limits: [
    { calls: 20, per: "1d" },
    { total: 500, of: "amount", per: "1d" },
    { calls: 1, each: "order", per: "30d" },
  ],
};
const labels = {
  action: "http.send",
  where: [
    { arg: "connection", equals: "git" },
    { arg: "method", equals: "POST" },
    { arg: "path", matches: "/issues/[0-9]+/labels" },
  ],
};
const mandate = mandateSchema.parse({ allow: [refunds, labels], connections: ["shop", "git"] });
const schema = { properties: { amount: {}, currency: {}, order: {} } };
const refund = (args) => callAsSent("refund", { amount: 5, currency: "EUR", order: "a7", ...args });
const send = (path, more) => callAsSent("http.send", { connection: "git", path, ...more });
const pastOf = (calls) => calls.map((call, index) => ({ call, at: index * 60_000, rollout: "shadow" }));

test("a mandate reads as sentences", () => {
  expect(describeMandate(mandate)).toBe(
    "Without asking, it may refund up to 50 in EUR or USD: at most 20 times and 500 in all a day, and once for each order in 30 days. " +
      'It may also send POST to any path that matches "/issues/[0-9]+/labels" over git, with no limit. ' +
      "Any other change waits for the owner. It may use only the connections shop and git. " +
      "A case started by hand is covered if it is started by the owner, and not by an agent.",
  );
});

test("the args that no condition names are free", () => {
  expect(freeArgs(refunds, schema)).toEqual(["order"]);
  expect(freeArgs(labels)).toEqual(["body"]);
  const priced = { ...labels, where: [...labels.where, { arg: "body.lines.*.price", at_most: 5 }] };
  expect(freeArgs(priced)).toEqual(["the rest of body"]);
  expect(freeArgs(priced, undefined, [send("/", { body: { lines: [{ price: 1, sku: "a" }] } })])).toEqual([
    "body.lines.*.sku",
  ]);
});

describe("checking", () => {
  const actions = [
    ...builtInActions,
    { action_id: "refund", effect: "irreversible", args_schema: schema, connection: "shop" },
  ];
  const catalog = {
    actions: new Map(actions.map((action) => [action.action_id, action])),
    connections: new Map(["shop", "git"].map((name) => [name, { kind: "http" }])),
  };
  const check = (written) => checkMandate(written, { catalog });
  const having = (more) => ({ allow: [{ action: "refund", ...more }] });

  test("finds nothing in a sound one", () => expect(check(mandate)).toEqual({ mandate, errors: [], warnings: [] }));

  test.each([
    ["errors", { allow: [{ action: "refnud" }] }, "allow[0].action", 'Did you mean "refund"?'],
    ["errors", having({ limit: [] }), "allow[0].limit", 'Did you mean "limits"?'],
    ["errors", { connections: ["shp"] }, "connections[0]", 'Did you mean "shop"?'],
    ["errors", { starters: "everyone" }, "starters", "no audience"],
    ["errors", having({ where: [{ arg: "amount" }] }), "allow[0].where[0]", "needs a test"],
    ["errors", having({ where: [{ arg: "order", matches: "a)|(.*" }] }), "allow[0].where[0].matches", "regular"],
    ["errors", having({ limits: [{ total: 5, per: "1d" }] }), "allow[0].limits[0]", '"of"'],
    ["errors", having({ limits: [{ calls: 5, per: "91d" }] }), "allow[0].limits[0].per", "90d"],
    ["warnings", having({ where: [{ arg: "amuont", at_most: 1 }] }), "allow[0].where[0].arg", 'Did you mean "amount"?'],
    ["warnings", { ...having({}), connections: ["git"] }, "allow[0]", "is refused"],
    ["warnings", { allow: [{ ...labels, where: [{ arg: "method", equals: "post" }] }] }, "allow[0].where[0]", '"POST"'],
  ])("%s for %j", (kind, written, path, words) => {
    expect(check(written)[kind]).toEqual([{ path, message: expect.stringContaining(words) }]);
  });
});

describe("widening", () => {
  test("moves the one bound that a call misses", () => {
    const { allow } = widenMandate(mandate, refund({ amount: 80 }));
    expect(allow).toEqual([{ ...refunds, where: [{ arg: "amount", at_most: 80 }, refunds.where[1]] }, labels]);
  });

  test("gives a call that differs in two ways its own allowance", () => {
    const wider = widenMandate(mandate, send("/issues/7", { method: "DELETE" }));
    const calls = [
      send("/issues/7", { method: "DELETE" }),
      send("/issues/7/labels", { method: "DELETE" }),
      send("/issues/7"),
    ];
    expect(calls.map((call) => judgeCall(wider, call).verdict)).toEqual(["run", "ask", "ask"]);
  });

  test("raises only the limit that is full", () => {
    const usage = [12, 498, 1].map((used, limit) => ({ allowance: 0, limit, used, value: limit === 2 ? "b8" : null }));
    const { limits } = widenMandate(mandate, refund({}), { usage }).allow[0];
    expect(limits).toEqual(refunds.limits.with(1, { total: 503, of: "amount", per: "1d" }));
  });

  test("offers nothing for a call in doubt", () => expect(widenMandate(mandate, send("/a/./b"))).toBeUndefined());
});

describe("a draft", () => {
  const draft = (calls, rejected = []) => draftMandate({ past: pastOf(calls), rejected, connections: ["shop"] });

  test("bounds amounts and places, and leaves ids free", () => {
    const calls = [12, 30.5, 20].flatMap((amount, n) => [refund({ amount, order: n }), send(`/issues/${n}/labels`)]);
    expect(draft(calls).allow).toEqual([
      {
        action: "refund",
        where: [
          { arg: "amount", at_most: 30.5 },
          { arg: "currency", equals: "EUR" },
        ],
        limits: [
          { calls: 3, per: "1d" },
          { total: 70, of: "amount", per: "1d" },
        ],
      },
      { action: "http.send", where: expect.arrayContaining(labels.where), limits: [{ calls: 3, per: "1d" }] },
    ]);
  });

  test("keeps out what was rejected, by what tells it apart", () => {
    const calls = [refund({ amount: 10, reason: "late" }), refund({ amount: 30, reason: "broken" })];
    const drafted = draft(calls, [refund({ amount: 20, reason: "whim" })]);
    const tried = [refund({ amount: 20, reason: "whim" }), refund({ amount: 20, reason: "late", order: "new" })];
    expect(tried.map((call) => judgeCall(drafted, call).verdict)).toEqual(["ask", "run"]);
  });

  test("is a sound mandate that covers every call that it was made from, and widens to any other", () => {
    const value = fc.oneof(
      fc.integer({ min: -5, max: 99 }),
      fc.constantFrom("a", "B", 0.1, true, null, [], [1, 2], { n: 1 }),
    );
    const fields = fc.dictionary(fc.constantFrom("amount", "order", "kind", "a.b"), value, { noNullPrototype: true });
    const path = fc.constantFrom("/a/1", "/a/22", "/a/x9/b", "a", "/a?q=1", "/a(b)", "/v1/a");
    const call = fc.oneof(
      fields.map((args) => callAsSent("refund", args)),
      fc.tuple(path, fields).map(([to, body]) => send(to, { body })),
    );
    const property = fc.property(fc.array(call, { minLength: 1 }), fc.array(call), call, (calls, rejected, other) => {
      const drafted = mandateSchema.parse(draft(calls, rejected));
      expect(checkMandate(drafted).errors).toEqual([]);
      expect(tryMandate(drafted, pastOf(calls)).filter(({ verdict }) => verdict !== "run")).toEqual([]);
      const wider = widenMandate(drafted, other);
      if (wider) expect(tryMandate(wider, pastOf([other]))[0].verdict).toBe("run");
    });
    fc.assert(property, { seed: 13, numRuns: 200 });
  });
});
