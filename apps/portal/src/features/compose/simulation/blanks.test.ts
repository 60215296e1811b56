import { expect, test } from "vitest";
import { assemble, blanksOf, expressionsIn, guess } from "./blanks";

const pathsIn = (root, value) => blanksOf(root, expressionsIn(value)).map(({ path }) => path.join("/"));

test("asks once for each innermost part that templates read, and for no method", () => {
  const nodes = [
    { details: "{{ steps.a.output.body }}", when: "{{ steps.a.output.body.total > steps.ab.output.other }}" },
    { text: "steps.a.output.prose {{ steps.a.output.body.total }} {{ steps.a.output.name.substring(0, 4) }}" },
    { subject: "{{ steps.a.output.rows[0].value[1] }}" },
  ];
  expect(pathsIn("steps.a.output", nodes)).toEqual(["body/total", "name", "rows/0/value/1"]);
});

test("a list that is gone through gets one item, with the parts that are read of it", () => {
  const each = { items: "{{ steps.a.output }}", nodes: [{ args: { id: "{{ item.id }}" } }] };
  expect(pathsIn("steps.a.output", each)).toEqual(["0/id"]);
  expect(pathsIn("steps.a.output", "{{ steps.a.output.items.map(pr, '- ' + pr.title) }}")).toEqual(["items/0/title"]);
});

test("suggests what a part is compared with", () => {
  expect(blanksOf("trigger.headers", ["trigger.headers['x-event'] == 'issues'"])).toEqual([
    { path: ["x-event"], example: "issues" },
  ]);
});

test("puts the answers together, whatever their names", () => {
  const value = assemble([
    [["__proto__", "n"], guess("12")],
    [["list", 1], guess("twelve")],
    [["id"], guess('"12"')],
  ]);
  expect(JSON.stringify(value)).toBe('{"__proto__":{"n":12},"list":[null,"twelve"],"id":"12"}');
});
