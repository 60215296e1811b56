import { expect, test } from "vitest";
import { comparisonsIn, respaced } from "./comparisons";
import { render } from "./render";

const orders = [{ lines: [{ price: 3 }, { price: 9 }], note: "}}" }];
const scope = { inputs: { orders, n: 2 }, steps: {}, trigger: null, case: null };
const sidesOf = (expression) =>
  comparisonsIn(`{{ ${expression} }}`).map(({ left, right }) => [render(left, scope), render(right, scope)]);

test.each([
  ["(inputs.n + 1) * 2 >= 5.5", [6, 5.5]],
  ["inputs.orders.exists(o, o.lines.all(l, l.price < inputs.n))", [3, 2]],
  ["inputs.orders.map(o, size(o.lines) > 1, o.lines.filter(l, l.price != 4))", [3, 4]],
  ["inputs.orders.exists_one(o, has(o.note) && o.note == r'}}\\d')", ["}}", "}}\\d"]],
  ["size(inputs.orders.filter(o, o.lines.exists(l, l.price > 5))) == 7", [1, 7]],
  ["{'a': 1}[string(inputs.n)]", ["2", { a: 1 }]],
  ["min(inputs.n, 100)", [2, 100]],
])("each side of a comparison in %s can be rendered by itself", (expression, sides) => {
  expect(sidesOf(expression)).toContainEqual(sides);
});

test("spacing and quotes are evened out, and brackets that matter are kept", () => {
  expect(respaced("A {{inputs.n+1=='x'}}")).toBe(respaced('A {{ (inputs.n + 1) == "x" }}'));
  expect(respaced("{{ 1 - (2 - 3) }}")).not.toBe(respaced("{{ 1 - 2 - 3 }}"));
});
