import { nearest, type Operation, type OperationName, operations } from "@loopgate/spec";
import { z } from "zod";
import { connect } from "../account/connect";
import type { ClientOptions } from "../define";
import { Failure } from "../failure";
import { readObject, readPairs } from "../input";
import { details, table } from "../terminal/layout";
import { printJson, show } from "../terminal/output";
import { withProgress } from "../terminal/progress";

type Schema = z.core.JSONSchema.JSONSchema;

export interface ApiOptions extends ClientOptions {
  data?: string;
  describe?: boolean;
  idempotencyKey?: string;
}

export async function runApi(given: string | undefined, pairs: string[], options: ApiOptions): Promise<void> {
  if (given === undefined) return listOperations(options);
  if (!Object.hasOwn(operations, given)) {
    const near = nearest(given, Object.keys(operations));
    const wayOut = near ? `Did you mean ${near}?` : "`loopgate api` lists them.";
    throw new Failure(`There is no operation ${given}. ${wayOut}`, "usage");
  }
  const name = given as OperationName;
  const schema = z.toJSONSchema(operations[name].input, { io: "input", unrepresentable: "any" });
  if (options.describe) return show(options, schema, () => describeOperation(operations[name], schema));

  const takesText = (field: string): boolean => typesOf(schema.properties?.[field]).includes("string");
  const input = { ...(await readObject("--data", options.data)), ...readPairs(pairs, takesText) };
  const client = await connect(options);
  const { idempotencyKey } = options;
  printJson(await withProgress(`Calling ${name}`, () => client.call(name, input, { idempotencyKey })));
}

function listOperations(options: ClientOptions): void {
  const items = Object.entries<Operation>(operations)
    .map(([name, { method, path, grant, summary }]) => ({ name, method, path, grant, summary }))
    .sort((a, b) => a.path.localeCompare(b.path));
  show(options, { items }, () => table(items, { operation: (item) => item.name, summary: (item) => item.summary }));
}

function typesOf(schema: Schema | boolean | undefined): string[] {
  if (typeof schema !== "object") return [];
  return (schema.anyOf ?? schema.oneOf)?.flatMap(typesOf) ?? [schema.type ?? "any"].flat();
}

function describeOperation({ method, path, summary, grant }: Operation, schema: Schema): string[] {
  const fields = Object.entries(schema.properties ?? {}) as [string, Schema][];
  const lines = fields.map(([name, field]) => {
    const type = (field.enum ?? typesOf(field)).join(" | ") + (schema.required?.includes(name) ? ", required" : "");
    return [name, field.description ? `${type}. ${field.description}` : type];
  });
  return [summary, `${method} ${path} needs ${grant}.`, "", details(Object.fromEntries(lines))];
}
