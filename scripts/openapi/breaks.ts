import {
  type Content,
  type Endpoint,
  nameOf,
  type OpenApiDocument,
} from "../../apps/gateway/src/transport/openapi/types";
import { SchemaComparison, type Side } from "./schema-breaks";

/** Each way in which a client written against `released` could fail against `next`. */
export function findBreaks(released: OpenApiDocument, next: OpenApiDocument): string[] {
  const schemas = new SchemaComparison(released.components.schemas, next.components.schemas);

  function contentBreaks(before: Content = {}, after: Content = {}, side: Side, at: string): string[] {
    return Object.entries(before).flatMap(([type, { schema }]) =>
      after[type] ? schemas.breaks(schema, after[type].schema, side, at) : `${at} is no longer ${type}`,
    );
  }

  function requestBreaks(before: Endpoint, after: Endpoint): string[] {
    const find = ({ parameters }: Endpoint, like: { name: string; in: string }) =>
      parameters.find((parameter) => parameter.name === like.name && parameter.in === like.in);
    const needsBodyNow = after.requestBody?.required && !before.requestBody?.required;
    return [
      ...before.parameters.flatMap((parameter) => {
        const [kept, at] = [find(after, parameter), `${parameter.in}.${parameter.name}`];
        return kept ? schemas.breaks(parameter.schema, kept.schema, "input", at) : `${at} is gone`;
      }),
      ...after.parameters
        .filter((parameter) => parameter.required && !find(before, parameter)?.required)
        .map((parameter) => `${parameter.in}.${parameter.name} is now required`),
      ...(needsBodyNow ? ["a body is now required"] : []),
      ...contentBreaks(before.requestBody?.content, after.requestBody?.content, "input", "body"),
    ];
  }

  function responseBreaks(before: Endpoint, after: Endpoint): string[] {
    const contentOf = ({ components }: OpenApiDocument, response: Endpoint["responses"][string]): Content | undefined =>
      ("$ref" in response ? components.responses[nameOf(response.$ref)] : response)?.content;
    return Object.entries(before.responses).flatMap(([status, response]) => {
      const kept = after.responses[status];
      if (kept) return contentBreaks(contentOf(released, response), contentOf(next, kept), "output", "answer");
      return status.startsWith("2") ? `it no longer answers ${status}` : [];
    });
  }

  function endpointBreaks(before: Endpoint, after: Endpoint | undefined, route: string): string[] {
    if (!after) return [`${route} is gone`];
    const renamed = after.operationId === before.operationId ? [] : [`it is renamed to ${after.operationId}`];
    return [...renamed, ...requestBreaks(before, after), ...responseBreaks(before, after)];
  }

  const breaks = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) =>
      endpointBreaks(before, next.paths[path]?.[method], `${method.toUpperCase()} ${path}`).map(
        (found) => `${before.operationId}: ${found}`,
      ),
    ),
  );
  return [...new Set(breaks)];
}
