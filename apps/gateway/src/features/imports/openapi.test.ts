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
  [{ in: "query", content: { "application/json": {} } }, { R: 1 }, 'c={"R":1}'],
  [{ in: "header" }, [1, 2], "c=1,2"],
])("%j writes %j as %s", (parameter, value, expected) => {
  expect(written(parameter, value)).toBe(expected);
});

test.each(["", ".", ".."])("the path parameter %j would name another resource, and is refused", (value) => {
  expect(() => written({ in: "path" }, value)).toThrow(/would change the path/);
});
