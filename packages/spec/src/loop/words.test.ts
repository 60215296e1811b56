import { expect, test } from "vitest";
import { nearest } from "./words";

test.each([
  ["amuont", "amount"],
  ["shp", "shop"],
  ["Timeout", "timeout"],
  ["maxItems", "max_items"],
  ["refund", "shop.refund"],
  ["shop.refnud", "shop.refund"],
  ["desc", "description"],
  ["loops_list", "list_loops"],
  ["Europe/Roma", "Europe/Rome"],
])("%s is taken for %s", (typed, meant) => {
  expect(nearest(typed, ["other", meant])).toBe(meant);
});

test.each([
  ["note", "name"],
  ["url", "id"],
  ["log", "catalog"],
  ["demo-shop.cancel", "demo-shop.ship"],
  ["customers.delete", "customers.create"],
  ["ann@example.com", "bob@example.com"],
  ["max_cost", "max_open"],
  ["team:legal", "team:sales"],
])("%s is not taken for %s", (typed, unrelated) => {
  expect(nearest(typed, [unrelated])).toBeUndefined();
});
