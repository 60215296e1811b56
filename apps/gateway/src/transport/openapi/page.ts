import { type Html, html, prose } from "../../platform/html";
import type { JsonSchema } from "../operations/json-schema";
import { curlExample } from "./example";
import { type Field, fieldList, fieldsOf, shapeList } from "./schemas";
import { type Content, type Endpoint, nameOf, type OpenApiDocument } from "./types";

type Route = Endpoint & { method: string; path: string };

/** A request's or an answer's own schema is shown with its operation. */
const isShownInPlace = (name: string): boolean => /(Request|Response)$/.test(name);

/** The reference as one page with no script, no inline style and nothing from another host. */
export function referencePage(document: OpenApiDocument, publicUrl: string): string {
  const { info, tags, paths, components } = document;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, endpoint]): Route => ({ ...endpoint, method, path })),
  );
  routes.sort((a, b) => a.path.split("/").length - b.path.split("/").length);
  const sections = tags.map(({ name }) => ({ name, routes: routes.filter((route) => route.tags.includes(name)) }));
  const schemas = Object.entries(components.schemas).filter(([name]) => !isShownInPlace(name));
  const [lead, ...conventions] = info.description.split("\n\n");

  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title><link rel="stylesheet" href="/docs/style.css"></head>
<body><nav aria-label="Contents"><a class="brand" href="#top">${info.title} <span class="note">${info.version}</span></a>
${sections.map((section) => html`<p>${section.name}</p>${section.routes.map(linkTo)}`)}
<p>Reference</p><a href="#refusals">Refusals</a><a href="#schemas">Schemas</a></nav>
<main id="top"><header><h1>${info.title}</h1><p class="lead">${lead}</p>
<p class="links"><a href="/openapi.json">OpenAPI 3.1</a><a href="/schema/loop.json">JSON Schema of a loop</a><a href="/">Portal</a></p>
<ul class="conventions">${conventions.map((line) => html`<li>${prose(line)}</li>`)}
<li>Agents can use the same keys over MCP, at <code>${publicUrl}/mcp</code>.</li></ul></header>
${sections.map((section) => html`<h2>${section.name}</h2>${section.routes.map((route) => article(route, document, publicUrl))}`)}
<h2 id="refusals">Refusals</h2><ul class="fields">${Object.entries(components.responses).map(
    ([name, { description }]) =>
      html`<li id="refusal-${name}"><code class="name">${statusOf(name, routes)}</code><p>${prose(description)}</p></li>`,
  )}</ul>
<h2 id="schemas">Schemas</h2>${schemas.map(
    ([name, schema]) =>
      html`<article id="schema-${name}"><h3>${name}</h3><p>${prose(schema.description)}</p>${shapeList(schema, name.startsWith("Spec"))}</article>`,
  )}
</main></body></html>`.markup;
}

function badge(method: string): Html {
  return html`<span class="method ${method}">${method.toUpperCase()}</span>`;
}

function linkTo({ operationId, method }: Route): Html {
  return html`<a href="#${operationId}">${badge(method)}${operationId}</a>`;
}

function statusOf(refusal: string, routes: Route[]): string | undefined {
  const responses = routes.flatMap((route) => Object.entries(route.responses));
  return responses.find(([, response]) => "$ref" in response && nameOf(response.$ref) === refusal)?.[0];
}

function schemaOf(content: Content | undefined, { components }: OpenApiDocument): JsonSchema | undefined {
  const schema = Object.values(content ?? {})[0]?.schema;
  return schema?.$ref && isShownInPlace(schema.$ref) ? components.schemas[nameOf(schema.$ref)] : schema;
}

function article(route: Route, document: OpenApiDocument, publicUrl: string): Html {
  const body = schemaOf(route.requestBody?.content, document);
  const parameters = route.parameters
    .filter((parameter) => parameter.in !== "header")
    .map(
      ({ in: place, description, schema, ...rest }): Field => ({ ...rest, place, schema: { ...schema, description } }),
    );
  const inputs = [...parameters, ...fieldsOf(body ?? {})];
  const responses = Object.entries(route.responses);
  const successes = responses.flatMap(([status, response]) => ("$ref" in response ? [] : { status, ...response }));
  const answer = schemaOf(successes[0]?.content, document);
  const example = curlExample(route.method, publicUrl + route.path, route.security ? "SECRET" : "LOOPGATE_KEY", body);

  return html`<article id="${route.operationId}"><h3><a href="#${route.operationId}">${route.operationId}</a></h3>
<p class="route">${badge(route.method)}<code>${route.path}</code></p>
<div class="columns"><div><p>${prose(route.summary)}</p><p class="note">${prose(route.description)}</p>
${inputs.length > 0 && html`<h4>Input</h4>${fieldList(inputs, true)}`}
<h4>Answer <span class="note">${successes.map(({ status }) => status).join(" or ")}</span></h4>
${answer ? shapeList(answer, false) : html`<p>${successes[0]?.description}</p>`}</div>
<div><pre>${example}</pre><p class="note">Refusals: ${responses.map(
    ([status, response]) => "$ref" in response && html` <a href="#refusal-${nameOf(response.$ref)}">${status}</a>`,
  )}</p></div></div></article>`;
}
