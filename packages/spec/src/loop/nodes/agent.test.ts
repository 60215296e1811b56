import { expect, test } from "vitest";
import {
  builtInActions,
  checkSpec,
  diffSpecs,
  offeredSchema,
  specSchema,
  summarize,
  unboundAgentWarnings,
} from "../index";

const refundArgs = {
  type: "object",
  properties: { amount: { type: "number" }, currency: { type: "string" } },
  required: ["amount", "currency"],
  additionalProperties: false,
};
const refund = {
  action_id: "shop.refund",
  description: "",
  effect: "irreversible",
  args_schema: refundArgs,
  cost_usd: 0,
};
const catalog = {
  actions: new Map([...builtInActions, refund].map((action) => [action.action_id, action])),
  connections: new Map([
    ["shop", { kind: "http" }],
    ["books", { kind: "postgres" }],
  ]),
  models: { fast: [{ connection: "llm", model: "small", input_usd_per_mtok: 0, output_usd_per_mtok: 0 }] },
};
const inEuros = { action: "shop.refund", args: { currency: "EUR" } };
const agent = (more = {}) => ({ node: "agent", id: "helper", prompt: "Settle it.", tools: [inEuros], ...more });
const draft = (nodes, auto_run_max = "irreversible") => ({
  purpose: "Settle tickets.",
  trigger: { manual: true },
  autonomy: { effect_ceiling: "irreversible", auto_run_max },
  nodes,
});
const spec = (...args) => specSchema.parse(draft(...args));
const checked = (node) => checkSpec(draft([node]), { catalog, directory: { emails: new Set(), teams: new Set() } });

test("a tool may leave to the model the args that its action requires", () => {
  const tools = [inEuros, { action: "http.get", args: { connection: "shop" } }];
  expect(checked(agent({ tools }))).toMatchObject({ errors: [], warnings: [] });
});

test.each([
  [[{ action: "http.get" }], "tools[0].args.connection", "A model cannot choose the connection"],
  [[{ action: "http.get", args: { connection: "{{ case.id }}" } }], "tools[0].args.connection", "template"],
  [[{ action: "sql.query", args: { connection: "books" } }], "tools[0].args.sql", "cannot choose the sql"],
  [[{ action: "graphql.query", args: { connection: "shop" } }], "tools[0].args.query", "cannot choose the query"],
  [[{ action: "sql.query", args: { connection: "books", sql: "{{ case.id }}" } }], "tools[0].args.sql", "template"],
  [[{ action: "shop.refnud" }], "tools[0].action", 'Did you mean "shop.refund"'],
  [[{ ...inEuros, args: { currency: 1 } }], "tools[0].args.currency", "type string"],
  [[{ ...inEuros, args: { curency: "EUR" } }], "tools[0].args.curency", 'Did you mean "currency"'],
  [[{ ...inEuros, args: { currency: "{{ steps.nope.output }}" } }], "tools[0].args.currency", "nope"],
  [[{ ...inEuros, name: "pay back" }], "tools[0].name", "letters, digits"],
  [[inEuros, inEuros], "tools[1].name", 'Two tools are named "shop_refund"'],
  [["shop.refund"], "tools[0]", "object"],
  [[], "tools", ""],
])("compose refuses the tools %j", (tools, path, words) => {
  expect(checked(agent({ tools })).errors).toEqual([
    { path: `spec.nodes[0].${path}`, message: expect.stringContaining(words) },
  ]);
});

test("compose warns when the limits pass the case's budget of steps", () => {
  expect(checked(agent({ max_calls: 200 })).warnings).toMatchObject([{ path: "spec.budget.max_nodes_per_case" }]);
});

test("the summary and a warning say that the model chooses, although a question comes first", () => {
  const nodes = [{ node: "wait_human", question: "Let it try?" }, agent()];
  const summary = summarize(spec(nodes), catalog);
  expect(summary).toContain("it calls shop.refund without asking");
  expect(summary).toContain("An AI model chooses whether to call it, and chooses amount.");
  expect(summary).toContain("Up to 20 times a case.");
  expect(unboundAgentWarnings(spec(nodes), catalog)).toMatchObject([{ path: "spec.nodes[1].tools" }]);
  expect(unboundAgentWarnings(spec(nodes, "reversible"), catalog)).toEqual([]);
});

test("the summary says so of reads too", () => {
  const summary = summarize(spec([agent({ tools: [{ action: "http.get", args: { connection: "shop" } }] })]), catalog);
  expect(summary).toContain("An AI model chooses when to call http.get on shop");
});

test.each([
  [{ tools: [{ action: "shop.refund" }] }, "effects", 'is now shop.refund (was shop.refund (currency "EUR"))'],
  [{ tools: [inEuros, { action: "memory.get" }] }, "effects", "memory.get"],
  [{ prompt: "Be generous." }, "effects", "the prompt"],
  [{ max_calls: 21 }, "effects", "more calls"],
  [{ max_turns: 11 }, "budget", "go on longer"],
  [{ max_turns: 5, max_calls: 20 }, null, "the most turns"],
])("the diff of %j widens %s", (more, widens, words) => {
  const changes = diffSpecs(spec([agent()]), spec([agent(more)]), catalog);
  expect(changes).toMatchObject([{ widens, text: expect.stringContaining(words) }]);
});

test("what an agent may read from memory matters, although nothing reads its answer", () => {
  const remembering = (value) =>
    spec([
      { node: "invoke_action", action: "memory.set", args: { key: "policy", value } },
      agent({ tools: [inEuros, { action: "memory.get" }] }),
    ]);
  expect(diffSpecs(remembering("strict"), remembering("lax"), catalog)).toMatchObject([{ widens: "effects" }]);
});

test("a schema that is built from others is offered as one object", () => {
  const $defs = { base: refundArgs };
  const schema = { $defs, allOf: [{ $ref: "#/$defs/base" }], oneOf: [{ properties: { why: {} }, required: ["why"] }] };
  expect(offeredSchema(schema, ["currency"])).toEqual({
    type: "object",
    properties: { amount: { type: "number" }, why: {} },
    required: ["amount"],
    $defs,
  });
});
