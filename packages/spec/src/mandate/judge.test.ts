import { describe, expect, test } from "vitest";
import { callAsSent, judgeCall, mandateSchema, tryMandate } from "../index";

const HOUR = 3_600_000;
const allowing = (action, where, limits, more = {}) =>
  mandateSchema.parse({ allow: [{ action, where, limits }], ...more });
const covers = (mandate, args, schema) =>
  judgeCall(mandate, callAsSent(mandate.allow[0].action, args, schema)).verdict === "run";
/** The verdicts for calls of `refund`, an hour apart. */
const verdicts = (mandate, calls) =>
  tryMandate(
    mandate,
    calls.map((args, hour) => ({ call: callAsSent("refund", args), at: hour * HOUR, rollout: "active" })),
  ).map(({ verdict }) => verdict);

describe("a condition", () => {
  test.each([
    [
      { at_most: 50 },
      [0, 50, [5, 50]],
      ["5", null, undefined, -1, 50.01, [], [5, 80], [[5]], { n: 5 }, true, 2n ** 60n],
    ],
    [{ at_least: -5, at_most: 5 }, [-5, 5], [-6, 6]],
    [{ equals: 9007199254740993n }, [9007199254740993n], [9007199254740992n, 2 ** 53, "9007199254740993"]],
    [{ equals: { a: 1, b: 2 } }, [{ b: 2, a: 1 }], [{ a: 1 }, { a: 1, b: 2, c: 3 }]],
    [{ equals: ["a", "b"] }, [["a", "b"]], [["a"], "a"]],
    [{ one_of: ["EUR", 1, false] }, ["EUR", 1, false, ["EUR", 1]], ["eur", "EUR ", "1", 0, ["EUR", null]]],
    [{ matches: "a|b+" }, ["a", "bb"], ["ab", "xa", "a\n", "bb\nx", 1]],
    [{ matches: "(?m)^a$" }, ["a"], ["a\nb"]],
  ])("%o", (tests, passing, failing) => {
    const mandate = allowing("pay", [{ arg: "x", ...tests }]);
    const covered = [...passing, ...failing].filter((x) => covers(mandate, x === undefined ? {} : { x }));
    expect(covered).toEqual(passing);
  });

  test("a star stands for every item, and for none that lacks the field", () => {
    const mandate = allowing("pay", [{ arg: "lines.*.price", at_most: 5 }]);
    const lines = [
      [{ price: 1 }, { price: 5 }],
      [{ price: 1 }, { price: 6 }],
      [{ price: 1 }, {}],
      [],
      { "*": { price: 1 } },
    ];
    expect(lines.map((one) => covers(mandate, { lines: one }))).toEqual([true, false, false, false, false]);
  });

  test("finds only what is sent", () => {
    expect(covers(allowing("pay", [{ arg: "x.length", at_most: 5 }]), { x: [1] })).toBe(false);
    expect(covers(allowing("pay", [{ arg: "constructor.name", equals: "Object" }]), {})).toBe(false);
  });

  test.each(["Amount", "amount ", "amount[]", "amount[0]"])("is in doubt beside a field named %j", (twin) => {
    const mandate = allowing("pay", [{ arg: "body.amount", at_most: 5 }]);
    expect(covers(mandate, { body: { amount: 5, amount_note: 9000 } })).toBe(true);
    expect(covers(mandate, { body: { amount: 5, [twin]: 9000 } })).toBe(false);
  });

  test("sees the defaults of the action's schema", () => {
    const mandate = allowing("pay", [{ arg: "currency", equals: "EUR" }]);
    const schema = { properties: { currency: { default: "EUR" } } };
    expect([{}, { currency: null }].map((args) => covers(mandate, args, schema))).toEqual([true, false]);
  });

  test("says what is wrong and what is allowed", () => {
    const { reason } = judgeCall(allowing("pay", [{ arg: "amount", at_most: 50 }]), callAsSent("pay", { amount: 80 }));
    expect(reason).toBe("amount is 80, and the mandate allows up to 50");
  });
});

describe("a request", () => {
  const where = [
    { arg: "method", equals: "POST" },
    { arg: "path", matches: "/issues/[^/]+/labels" },
  ];
  const mandate = allowing("http.send", where);

  test.each([
    { path: "issues/7/labels" },
    { path: "/issues/7/%6Cabels?", method: "post", query: { unsent: null } },
    { path: "/issues/50%/labels", headers: { "Content-Type": "text/plain", ACCEPT: "*/*" } },
  ])("is covered as %j", (args) => expect(covers(mandate, args)).toBe(true));

  test.each([
    { method: "delete" },
    { path: "/issues/7%2Flock/labels" },
    { path: "/issues/7%252Flock/labels" },
    { path: "/issues/./labels" },
    { path: "/issues/%2e%2e/labels" },
    { path: "/issues/..;/labels" },
    { path: "/issues/7%5Clock/labels" },
    { path: "/issues/7%00/labels" },
    { path: "/issues/%c0%ae/labels" },
    { path: "/issues/7?/labels" },
    { path: "/issues/7/labels?force" },
    { query: { force: false } },
    { headers: { "X-Sudo": "root" } },
  ])("is not covered as %j", (args) => expect(covers(mandate, { path: "/issues/7/labels", ...args })).toBe(false));

  test("a parameter or header that is named must pass each time that it is given", () => {
    const named = allowing("http.send", [
      { arg: "query.a.b", equals: "1" },
      { arg: "headers.X-Env", equals: "test" },
    ]);
    const good = { path: "/?a.b=1", headers: { "x-env": "test" } };
    const bad = [
      { query: { "a.b": "2" } },
      { path: "/?a.b=1&a%2Eb=2" },
      { path: "/??a.b=1" },
      { headers: { "x-env": "test", "X-ENV": "live" } },
    ];
    expect([{}, ...bad].map((more) => covers(named, { ...good, ...more }))).toEqual([true, false, false, false, false]);
  });
});

describe("a message", () => {
  const mandate = allowing("notify.send", [{ arg: "to", matches: ".*@acme\\.com" }]);

  test.each([["a@acme.com, b@acme.com;"], [['"Doe, J" <j@acme.com>', "Al <a@acme.com>"]]])("may go to %j", (to) =>
    expect(covers(mandate, { to })).toBe(true),
  );

  test.each([
    ["x@evil.com,a@acme.com"],
    ["x@evil.com; a@acme.com"],
    ["x@evil.com a@acme.com"],
    [["a@acme.com", "x@evil.com, b@acme.com"]],
    ["<x@evil.com>a@acme.com"],
    ["a@acme.com <x@evil.com>"],
    ["x@evil.com(a)@acme.com"],
    [""],
    [[]],
  ])("may not go to %j", (to) => expect(covers(mandate, { to })).toBe(false));
});

describe("a limit", () => {
  test("sums in decimal, and a call that did not fit takes no room", () => {
    const mandate = allowing("refund", [], [{ total: 0.3, of: "amount", per: "1d" }]);
    const calls = [0.1, 0.25, 0.2, 1e-30, 0].map((amount) => ({ amount }));
    expect(verdicts(mandate, calls)).toEqual(["run", "ask", "run", "ask", "run"]);
  });

  test("covers nothing that it cannot count", () => {
    const mandate = allowing("refund", [], [{ total: 9, of: "amount", each: "order", per: "1d" }]);
    const odd = [{ amount: -1 }, { amount: "1" }, { amount: [1] }, { order: " " }, { order: {} }, { order: null }];
    const calls = odd.map((args) => ({ amount: 1, order: 1, ...args }));
    expect(verdicts(mandate, calls)).toEqual(odd.map(() => "ask"));
  });

  test("counts each value apart, as text, and every value of a list", () => {
    const mandate = allowing("refund", [], [{ calls: 1, each: "order", per: "1d" }]);
    const orders = ["a7", " A7\n", 7, "7", ["b", "c"], "C", 9007199254740993n, 9007199254740992n];
    expect(
      verdicts(
        mandate,
        orders.map((order) => ({ order })),
      ).join(" "),
    ).toBe("run ask run ask run ask run run");
  });

  test("looks back over its own time, also where two count the same calls", () => {
    const limits = [
      { calls: 1, per: "2h" },
      { calls: 2, per: "1d" },
    ];
    expect(verdicts(allowing("refund", [], limits), Array(5).fill({})).join(" ")).toBe("run ask run ask ask");
  });

  test("holds for a call that another allowance covers as well", () => {
    const mandate = mandateSchema.parse({
      allow: [
        { action: "refund" },
        { action: "refund", where: [{ arg: "amount", at_least: 10 }], limits: [{ calls: 1, per: "1d" }] },
      ],
      otherwise: "refuse",
    });
    expect(verdicts(mandate, [{ amount: 10 }, { amount: 10 }, { amount: 1 }])).toEqual(["run", "refuse", "run"]);
  });
});

test("neighbouring long ids are counted apart, and a long amount is over any total", () => {
  const id = 820982911946154509n;
  const onceEach = allowing("refund", [], [{ calls: 1, each: "order", per: "1d" }]);
  expect(verdicts(onceEach, [{ order: id }, { order: id + 1n }, { order: `${id}` }])).toEqual(["run", "run", "ask"]);
  const summed = allowing("refund", [], [{ total: Number.MAX_SAFE_INTEGER, of: "amount", per: "1d" }]);
  expect(verdicts(summed, [{ amount: 2n ** 53n }, { amount: 2 ** 53 - 1 }])).toEqual(["ask", "run"]);
});
