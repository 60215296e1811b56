import { operations, specJsonSchema } from "@loopgate/spec";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020";
import { beforeAll, expect, test } from "vitest";
import { client } from "../support/client";
import { useGateway } from "../support/gateway";
import { draft, question } from "../support/specs";

const gateway = useGateway();
const withoutKey = (path) => client(gateway.url).http("GET", path);
let document: Record<string, never>;

beforeAll(async () => {
  document = (await withoutKey("/openapi.json")).body;
});

function faultsAgainst(schema, value) {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.validate({ ...schema, components: document.components }, value);
  return ajv.errors;
}

test("the document is valid OpenAPI 3.1, and so is each of its schemas", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const ajv = new Ajv2020();
  expect(Object.values(document.components.schemas).filter((schema) => !ajv.validateSchema(schema))).toEqual([]);
  expect(document.servers).toEqual([{ url: gateway.url }]);
});

test("each operation is there under its name, with every field of its input once", () => {
  for (const [name, { method, path, input, status = 200 }] of Object.entries(operations)) {
    const { operationId, parameters, requestBody, responses } = document.paths[path][method.toLowerCase()];
    const body = document.components.schemas[requestBody?.content["application/json"].schema.$ref.split("/").at(-1)];
    const fields = [...parameters.map((parameter) => parameter.name), ...Object.keys(body?.properties ?? {})];
    const expected = [...Object.keys(input.shape), ...(method === "POST" ? ["Idempotency-Key"] : [])];
    expect([operationId, fields.sort()]).toEqual([name, expected.sort()]);
    expect(Object.keys(responses)).toEqual(expect.arrayContaining([String(status), "401", "422"]));
  }
  expect(document.paths["/hooks/{lineage_id}"].post.security).toContainEqual({});
});

test("real requests, answers and refusals fit the document", async () => {
  const { agent } = await gateway.newMind();
  const { requestBody, responses } = document.paths["/v1/loops"].post;
  const request = requestBody.content["application/json"].schema;
  const good = draft([{ node: "for_each", items: [1], nodes: [question()] }]);
  const bad = draft([{ node: "for_each", items: [1], nodes: [{ node: "wait_human" }] }]);
  expect(faultsAgainst(request, good)).toBeNull();
  expect(faultsAgainst(request, bad)).not.toBeNull();

  const answer = responses[201].content["application/json"].schema;
  expect(faultsAgainst(answer, await agent.call("loop_compose", good))).toBeNull();
  const problem = document.components.responses.Invalid.content["application/problem+json"].schema;
  expect(faultsAgainst(problem, (await agent.attempt("loop_compose", bad)).body)).toBeNull();
});

test("the spec's JSON Schema needs no key", async () => {
  expect((await withoutKey("/schema/loop.json")).body).toEqual(specJsonSchema());
});
