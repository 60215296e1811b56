import { expect, test } from "vitest";
import { boundOf } from "./bound";
import { mandateSchema } from "./schema";

const action = (effect, properties = {}) => ({ effect, args_schema: { type: "object", properties } });
const actions = new Map([
  ["refund", action("irreversible", { amount: {}, to: {} })],
  ["mail", action("irreversible")],
  ["order", action("read_only")],
]);
const small = { action: "refund", where: [{ arg: "amount", at_most: 50 }], limits: [{ calls: 20, per: "1d" }] };
const under = (mandate, ...calls) => boundOf(calls, mandate && mandateSchema.parse(mandate), { actions });

test("a bounded call is told with its allowance, and with the args that the loop still chooses", () => {
  expect(under({ allow: [small] }, "refund", "mail")).toEqual({
    bounds: true,
    text: expect.stringMatching(
      /^The mandate still holds.*refund up to 50.*20 times.*chooses to\. Every call to mail waits/,
    ),
  });
  expect(under({ otherwise: "refuse" }, "mail").text).toContain("is refused");
});

test.each([
  ["there is none", null, ["refund"]],
  ["the change is not about a call", { allow: [small] }, []],
  ["a read is among the calls", { allow: [small], connections: ["shop"] }, ["refund", "order"]],
  ["an allowance has no condition and no limit", { allow: [small, { action: "refund" }] }, ["refund"]],
])("a mandate does not bound a change if %s", (_why, mandate, calls) => {
  expect(under(mandate, ...calls).bounds).toBe(false);
});
