import { eventsCsvPath, type Operation, type OperationName, operations } from "@loopgate/spec";
import manifest from "../../../../../package.json" with { type: "json" };
import { Components } from "./components";
import { describeOperation, idempotencyKey, sectionOf, sections } from "./endpoints";
import { problemReferences, problemResponses } from "./problems";
import type { Endpoint, OpenApiDocument } from "./types";

const conventions = [
  "Send a key as `Authorization: Bearer <key>`. Bodies are JSON in snake_case, and instants are ISO 8601 in UTC.",
  "A refusal is `application/problem+json`. Branch on its `code`; its `detail` says what to do next.",
  "A list is `{items, next_cursor}`, newest first. Pass `next_cursor` as `cursor` until it is null.",
  "Every POST takes an `Idempotency-Key`, which makes it safe to repeat.",
  "Fields, operations, codes and the values of an answer's enums may be added, so ignore what you do not know.",
];

function receiveWebhook(components: Components): Endpoint {
  const receipt = operations.list_firings.output.shape.items.element.pick({
    result: true,
    reason: true,
    case_id: true,
  });
  const content = { "application/json": { schema: components.convert(receipt.meta({ title: "Receipt" }), "output") } };
  return {
    operationId: "receive_webhook",
    tags: [sectionOf("/hooks")],
    summary: "Deliver a webhook to a loop. The body becomes the case's trigger.body.",
    description: "Needs no key. It is verified with the lineage's webhook secret, in the way that the trigger names.",
    security: [{}, { webhookToken: [] }],
    parameters: [
      { name: "lineage_id", in: "path", required: true, schema: { type: "string" } },
      { ...idempotencyKey, description: "The delivery's id, if neither the trigger nor the sender gives one." },
    ],
    requestBody: { required: false, content: { "application/json": { schema: {} }, "*/*": { schema: {} } } },
    responses: {
      202: { description: "Accepted, also when it is a repeat.", content },
      ...problemReferences([400, 401, 404, 409, 413, 422, 429, 500, 503]),
    },
  };
}

function exportEvents(listEvents: Endpoint): Endpoint {
  return {
    ...listEvents,
    operationId: "export_events",
    summary: "Download the whole audit log as CSV.",
    description: "Needs the grant `read`.",
    parameters: listEvents.parameters.filter(({ name }) => name !== "limit" && name !== "cursor"),
    responses: {
      ...listEvents.responses,
      200: { description: "Done.", content: { "text/csv": { schema: { type: "string" } } } },
    },
  };
}

export function openApiDocument(): OpenApiDocument {
  const components = new Components();
  const paths: OpenApiDocument["paths"] = {};
  for (const [name, operation] of Object.entries(operations) as [OperationName, Operation][]) {
    const endpoint = describeOperation(name, operation, components);
    paths[operation.path] = { ...paths[operation.path], [operation.method.toLowerCase()]: endpoint };
    if (name === "list_events") paths[eventsCsvPath] = { get: exportEvents(endpoint) };
  }
  paths["/hooks/{lineage_id}"] = { post: receiveWebhook(components) };
  const used = new Set(Object.keys(paths).map(sectionOf));
  const tags = new Set([...sections.map(([name]) => name).filter((name) => used.has(name)), ...used]);

  return {
    openapi: "3.1.0",
    info: {
      title: "Loopgate API",
      version: manifest.version,
      description: [manifest.description, ...conventions].join("\n\n"),
      license: { name: manifest.license, identifier: manifest.license },
    },
    servers: [{ url: "/" }],
    security: [{ key: [] }],
    tags: [...tags].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        key: { type: "http", scheme: "bearer", description: "An agent's key, or a person's." },
        webhookToken: { type: "http", scheme: "bearer", description: "The webhook's secret, where verify is token." },
      },
      responses: problemResponses(components),
      schemas: components.all(),
    },
  };
}
