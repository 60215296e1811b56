import { checkAgainstSchema } from "@loopgate/spec";
import { expect, test } from "vitest";
import { toHttpCall } from "../../catalog/actions/openapi-call";
import { operationCandidates } from "./openapi-operations";

const connection = { name: "api", base: new URL("https://example.com"), headers: { "x-key": "secret" } };
const jsonBody = (schema) => ({ requestBody: { required: true, content: { "application/json": { schema } } } });

function candidate(operation, components = {}, path = "/things") {
  return [...operationCandidates({ paths: { [path]: { post: operation } }, components }, connection)][0];
}
const wrongPaths = ({ args_schema }, args) => checkAgainstSchema(args_schema, args, "").map(({ path }) => path);

test("a schema that refers to itself is kept once, and checks at any depth", () => {
  const node = { $ref: "#/components/schemas/Node" };
  const schemas = { Node: { type: "object", properties: { n: { type: "integer" }, next: node } }, Unused: {} };
  const found = candidate(jsonBody(node), { schemas });
  expect(Object.keys(found.args_schema.$defs)).toEqual(["Node"]);
  expect(wrongPaths(found, { body: { next: { next: { n: "one" } } } })).toEqual(["body.next.next.n"]);
});

test("the dialect of OpenAPI 3.0 becomes JSON Schema", () => {
  const properties = {
    id: { type: "integer", readOnly: true },
    state: { type: "string", enum: ["open"], nullable: true },
    owner: { allOf: [{ type: "object" }], nullable: true },
    price: { type: "number", minimum: 0, exclusiveMinimum: true },
    example: { type: "boolean", example: true },
  };
  const found = candidate(jsonBody({ type: "object", properties, required: ["id", "state"] }));
  expect(wrongPaths(found, { body: { state: null, owner: null, price: 1 } })).toEqual([]);
  expect(wrongPaths(found, { body: { price: 0, example: 1 } })).toEqual(["body.state", "body.price", "body.example"]);
});

test("parameters of one name stay apart, and the connection's own are not asked for", () => {
  const parameters = [
    { name: "id", in: "query" },
    { name: "X-Key", in: "header", required: true },
    { $ref: "#/components/parameters/Body" },
  ];
  const components = { parameters: { Body: { name: "body", in: "query" } } };
  const found = candidate({ parameters, ...jsonBody({}) }, components, "/things/{id}");
  expect(Object.keys(found.args_schema.properties)).toEqual(["id", "query_id", "query_body", "body"]);
});

test.each([
  [jsonBody({ $ref: "other.yaml#/Thing" }), /outside the document/],
  [jsonBody({ $ref: "#/components/constructor" }), /lacks/],
  [{ parameters: [{ $ref: "#/components/parameters/Loop" }] }, /circle/],
  [{ parameters: [{ name: { toString: 1 }, in: "query" }] }, /cannot be read/],
  [{ requestBody: { content: { "multipart/form-data": {} } } }, /multipart/],
])("an operation that cannot be called says why (%#)", (operation, reason) => {
  expect(candidate(operation, { parameters: { Loop: { $ref: "#/components/parameters/Loop" } } }).problem).toMatch(
    reason,
  );
});

function written(parameter, value) {
  const path = parameter.in === "path" ? "/{c}" : "/";
  const { binding } = candidate({ parameters: [{ name: "c", ...parameter }] }, {}, path);
  const call = toHttpCall(binding, { c: value }, {});
  return call.path.slice(1) + [...call.query, ...call.headers].map((pair) => pair.join("=")).join("&");
}

test.each([
  [{ in: "path" }, "a/b?c", "a%2Fb%3Fc"],
  [{ in: "path" }, { R: 1, G: 2 }, "R,1,G,2"],
  [{ in: "path", style: "label", explode: true }, [1, 2], ".1.2"],
  [{ in: "path", style: "matrix" }, [1, 2], ";c=1,2"],
  [{ in: "path", style: "matrix", explode: true }, [1, 2], ";c=1;c=2"],
  [{ in: "query" }, [1, 2], "c=1&c=2"],
  [{ in: "query" }, { R: 1, G: 2 }, "R=1&G=2"],
  [{ in: "query", explode: false }, [1, 2], "c=1,2"],
  [{ in: "query", style: "pipeDelimited" }, [1, 2], "c=1|2"],
  [{ in: "query", style: "deepObject" }, { R: 1 }, "c[R]=1"],
  [{ in: "query", style: "deepObject" }, ["a", "b"], "c[0]=a&c[1]=b"],
  [{ in: "query", content: { "application/json": {} } }, { R: 1 }, 'c={"R":1}'],
  [{ in: "header" }, [1, 2], "c=1,2"],
])("%j writes %j as %s", (parameter, value, expected) => {
  expect(written(parameter, value)).toBe(expected);
});

test.each(["", ".", ".."])("the path parameter %j would name another resource, and is refused", (value) => {
  expect(() => written({ in: "path" }, value)).toThrow(/would change the path/);
});

test("a form writes each field in the style that the document gives it", () => {
  const encoding = {
    deep: { style: "deepObject", explode: true },
    joined: { explode: false },
    json: { contentType: "application/json" },
  };
  const { binding } = candidate({ requestBody: { content: { "application/x-www-form-urlencoded": { encoding } } } });
  const body = { deep: [{ tags: ["a"] }], joined: [1, 2], json: { a: 1 }, plain: [1, 2] };
  expect(toHttpCall(binding, { body }, {}).form.map((pair) => pair.join("="))).toEqual([
    "deep[0][tags][0]=a",
    "joined=1,2",
    'json={"a":1}',
    "plain=1",
    "plain=2",
  ]);
});

test("of several kinds of patch, a list is sent as a JSON Patch and an object as a merge patch", () => {
  const types = ["json-patch", "strategic-merge-patch", "merge-patch"].map((kind) => `application/${kind}+json`);
  const content = Object.fromEntries(types.map((type) => [type, { schema: { type: "object" } }]));
  const [found] = operationCandidates({ paths: { "/": { patch: { requestBody: { content } } } } }, connection);
  const bodies = [{ a: 1 }, [{ op: "remove", path: "/a" }]];
  expect(bodies.map((body) => toHttpCall(found.binding, { body }, {}).headers[0][1])).toEqual([types[2], types[0]]);
  expect([...bodies, [1]].map((body) => wrongPaths(found, { body }).length > 0)).toEqual([false, false, true]);
});

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const schemas = {
  Id: { type: "string", readOnly: true },
  Marks: { properties: { id: ref("Id") } },
  Demands: { required: ["id", "name"] },
  Circle: { allOf: [ref("Marks"), ref("Demands")], properties: { next: ref("Circle") } },
};

test.each([
  { allOf: [ref("Marks"), { required: ["id", "name"] }] },
  { allOf: [ref("Marks")], required: ["id", "name"] },
  { allOf: [ref("Demands")], properties: { id: { allOf: [ref("Id")] } } },
  { allOf: [ref("Demands")], properties: { id: { ...ref("Demands"), readOnly: true } } },
  { ...ref("Marks"), anyOf: [ref("Demands")] },
  ref("Circle"),
])("a read-only field is not demanded, wherever that is said (%#)", (schema) => {
  const found = candidate(jsonBody({ properties: { composed: schema, plain: ref("Demands") } }), { schemas });
  expect(wrongPaths(found, { body: { composed: { name: "a" }, plain: { name: "a" } } })).toEqual(["body.plain.id"]);
  expect(wrongPaths(found, { body: { composed: {} } })).toContain("body.composed.name");
});

test.each([
  { enum: [] },
  { type: "file" },
  { pattern: "(" },
  { minimum: "1", multipleOf: 0, maxLength: -1 },
  { required: true, description: null },
  { oneOf: [], allOf: {}, not: [] },
  { items: [{ type: "string" }] },
])("the senseless rule %j is left to the service, and the others hold", (odd) => {
  const found = candidate(jsonBody({ properties: { odd, n: { type: "integer" } } }));
  expect(wrongPaths(found, { body: { odd: 1, n: "one" } })).toEqual(["body.n"]);
});

test("Swagger 2.0 gives the same actions: its parameters, bodies, forms and definitions", () => {
  const list = (name, place, collectionFormat) => ({
    name,
    in: place,
    type: "array",
    items: { type: "integer" },
    collectionFormat,
  });
  const post = (...parameters) => ({ post: { parameters } });
  const document = {
    swagger: "2.0",
    parameters: { id: { name: "id", in: "path", type: "integer", required: true } },
    definitions: { Edit: { type: "object", properties: { note: { type: "string", "x-nullable": true } } } },
    paths: {
      "/things/{id}": {
        parameters: [{ $ref: "#/parameters/id" }],
        ...post(list("a", "query"), list("b", "query", "multi"), {
          name: "edit",
          in: "body",
          required: true,
          schema: { $ref: "#/definitions/Edit" },
        }),
      },
      "/form": post(list("c", "formData", "pipes"), { name: "d", in: "formData", type: "string", required: true }),
      "/upload": post({ name: "file", in: "formData", type: "file" }),
    },
  };
  const [edit, form, upload] = operationCandidates(document, connection);
  expect(wrongPaths(edit, { id: "x", a: ["y"], body: { note: 1 } })).toEqual(["id", "a[0]", "body.note"]);
  const args = { id: 7, a: [1, 2], b: [3, 4], body: { note: null } };
  expect(wrongPaths(edit, args)).toEqual([]);
  expect(toHttpCall(edit.binding, args, {})).toMatchObject({
    path: "/things/7",
    query: [
      ["a", "1,2"],
      ["b", "3"],
      ["b", "4"],
    ],
    headers: [["content-type", "application/json"]],
  });
  expect(wrongPaths(form, { body: {} })).toEqual(["body.d"]);
  expect(toHttpCall(form.binding, { body: { c: [1, 2], d: "e" } }, {}).form).toEqual([
    ["c", "1|2"],
    ["d", "e"],
  ]);
  expect(upload.problem).toContain("multipart");
});
