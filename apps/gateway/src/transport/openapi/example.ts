import { alternativesOf, asSchema, type JsonSchema } from "../operations/json-schema";
import { fieldsOf } from "./schemas";
import { nameOf } from "./types";

const sampleSpec = {
  purpose: "Have the owner sign off the release.",
  trigger: { manual: true },
  nodes: [{ node: "wait_human", question: "Ship it?" }],
};

/** The least that fits a schema, with `<name>` where the reader must choose. */
function sampleOf(schema: JsonSchema, name: string): unknown {
  if (schema.$ref) return nameOf(schema.$ref) === "Spec" ? sampleSpec : {};
  const [first = {}] = alternativesOf(schema);
  const fixed = first.const ?? first.enum?.[0];
  if (fixed !== undefined) return fixed;
  if (first.type === "array") return [sampleOf(asSchema(first.items) ?? {}, name)];
  if (first.type === "number" || first.type === "integer") return first.minimum ?? 1;
  if (first.type === "boolean") return true;
  if (first.type !== "object") return `<${name}>`;
  const required = fieldsOf(first).filter((field) => field.required);
  return Object.fromEntries(required.map((field) => [field.name, sampleOf(field.schema, field.name)]));
}

export function curlExample(method: string, url: string, token: string, body: JsonSchema | undefined): string {
  const verb = method === "get" ? "" : `-X ${method.toUpperCase()} `;
  const lines = [`curl ${verb}"${url.replaceAll(/\{(\w+)\}/g, (_match, name: string) => `$${name.toUpperCase()}`)}"`];
  lines.push(`-H "Authorization: Bearer $${token}"`);
  if (body) {
    const json = JSON.stringify(body.type ? sampleOf(body, "body") : {}, null, 2).replaceAll("\n", "\n  ");
    lines.push('-H "Content-Type: application/json"', `-d '${json}'`);
  }
  return lines.join(" \\\n  ");
}
