import { expect, test } from "vitest";
import { compileExpression } from "./compile";
import { templateEnv } from "./functions";
import { functionGuide } from "./guide";
import { callProblem } from "./problems";
import { render } from "./render";

const rows = [
  { who: "b", n: 2 },
  { who: "a", n: 10.5 },
  { who: "b", n: 2 },
];
const value = (expression, text = "") =>
  render(`{{ ${expression} }}`, { inputs: { rows, text }, steps: {}, trigger: null, case: null });

test.each([
  ["[3, 1.5, 2].sort()", [1.5, 2, 3]],
  ["inputs.rows.sortBy(r, -r.n).map(r, r.who)", ["a", "b", "b"]],
  ["[1, 2, 3].slice(1, 10).reverse()", [3, 2]],
  ["[[1, [2]], 3].flatten()", [1, [2], 3]],
  ["inputs.rows.distinct().size() + [1, 1.0, '1'].distinct().size()", 4],
  ["lists.range(3)", [0, 1, 2]],
  ["[0.1, 0.2].sum()", 0.3],
  ["[9007199254740993, 2].sum()", 9007199254740995n],
  ["inputs.rows.groupBy(r, r.who).b.size()", 2],
  ["[math.round(2.5), math.round(1.005, 2), math.floor(-1.5), math.ceil(1.1), math.abs(-3)]", [3, 1.01, -2, 2, 3]],
  ["[math.least(3, 1.5), math.greatest([1, 7])]", [1.5, 7]],
  ["cel.bind(x, 2, cel.bind(y, x * 3, [x, y]))", [2, 6]],
  ["['a'].map(url, url.size())", [1]],
  ["string(base64.decode(base64.encode('é')))", "é"],
  ["url.encode('a b/(c)')", "a%20b%2F%28c%29"],
  ["json.encode(json.parse('{\"id\": 820982911946154509}'))", '{"id":820982911946154509}'],
  ["timestamp('Tue, 3 Mar 26 9:00 EST')", "2026-03-03T14:00:00Z"],
  [
    "xml.parse('<a k=\"1\"><b>x</b><b>y</b><c>&lt;</c></a>', {'lists': ['c']})",
    { a: { "@k": "1", b: ["x", "y"], c: ["<"] } },
  ],
])("%s", (expression, expected) => expect(value(expression)).toEqual(expected));

test.each([
  'id,name\n007,"Rome, Via A"\n',
  "\uFEFFid;name\r\n\r\n007;Rome, Via A\r\n;\r\n",
  "id\tname\t\r007\tRome, Via A\t",
  "sep=;\n id ;name\n007;Rome, Via A",
])("a sheet saved as %j gives the same rows", (text) => {
  expect(value("csv.parse(inputs.text)", text)).toEqual([{ id: "007", name: "Rome, Via A" }]);
});

test.each([
  "<rss><channel><title>T</title><item><guid>1</guid><title>A&nbsp;B</title><link>https://example.com/1</link><pubDate>Tue, 03 Mar 2026 09:00:00 +0100</pubDate><description><![CDATA[S]]></description></item></channel></rss>",
  '\n<?xml version="1.0"?><feed xml:base="https://example.com/"><title>T</title><entry><id>1</id><title type="html">A&amp;nbsp;B</title><link rel="self" href="x"/><link href="1"/><updated>2026-03-03T08:00:00Z</updated><summary>S</summary></entry></feed>',
  '{"title": "T", "items": [{"id": 1, "title": "A\u00a0B", "url": "https://example.com/1", "date_published": "2026-03-03T09:00:00+01:00", "content_text": "S"}]}',
])("a feed gives the same items in every format", (text) => {
  const item = { id: "1", title: "A\u00a0B", link: "https://example.com/1", summary: "S" };
  const published_at = expect.stringMatching(/^2026-03-03T08:00:00(\.000)?Z$/);
  expect(value("feed.parse(inputs.text)", text)).toEqual({ title: "T", items: [{ ...item, published_at }] });
});

test.each([
  ["csv.parse(inputs.text)", 'a,b\n1,"x\ny"\n\n3', "line 5 has 1 cell"],
  ["csv.parse(inputs.text)", 'a,b\n1,"2\n', "line 2 has a quote"],
  ["csv.parse(inputs.text)", "Report\na;b\n1;2", "{'skip': 1}"],
  ["csv.parse(inputs.text)", "a,b;c\n1,2;3", "the delimiter may be"],
  ["csv.parse(inputs.text, {'skip': 1})", "x\na,a\n1,2", 'line 2 names two columns "a"'],
  ["xml.parse(inputs.text)", "<a>\n<b></a>", "line 2"],
  ["xml.parse(inputs.text)", '<!DOCTYPE a [<!ENTITY x SYSTEM "nowhere.txt">]>\n<a>&x;</a>', "line 2"],
  ["xml.parse(inputs.text)", "<a>".repeat(50_000), "nested over"],
  ["feed.parse(inputs.text)", "<!doctype html><p>Moved", "a web page"],
  ["json.parse(inputs.text)", '{\n"a": 1,\n}', "line 3"],
  ["['1', '2'].sum()", "", "Convert it with double()"],
  ["[1, 'a'].sort()", "", "cannot compare"],
  ["lists.range(1000000000)", "", "too"],
])("%s fails on bad input, naming the cause", (expression, text, cause) => {
  expect(() => value(expression, text)).toThrow(cause);
});

test.each([
  ["x.sortby(r, r)", '"sortBy"'],
  ["max(1, 2)", "math.greatest"],
  ["math.rond(1)", "math.round"],
  ["x.sum(1)", "Write list.sum()"],
])("%s is refused with a way out", (source, wayOut) => {
  expect(compileExpression(source).calls.map(callProblem).join()).toContain(wayOut);
});

test("the guide lists every function", () => {
  const names = Array.from(templateEnv().funcs, ({ name }) => name).filter((name) => /^[a-z]/i.test(name));
  expect([...new Set(names)].filter((name) => !functionGuide().has(name))).toEqual([]);
});
