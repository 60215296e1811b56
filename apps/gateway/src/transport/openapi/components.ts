import { canonicalJson, specJsonSchema } from "@loopgate/spec";
import type { z } from "zod";
import { asSchema, type JsonSchema, toJsonSchema } from "../operations/json-schema";
import { nameOf } from "./types";

export function pascalCase(name: string): string {
  return name.replaceAll(/(?:^|[^a-z\d]+)([a-z\d])/gi, (_match, letter: string) => letter.toUpperCase());
}

function specPart(title: string): string {
  return `Spec${pascalCase(title)}`;
}

function referenceTo(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

/** The document's named schemas. A zod schema with a `title` becomes one, wherever it is used. */
export class Components {
  readonly #schemas = new Map<string, JsonSchema>();

  constructor() {
    const { $schema: _dialect, $id: _id, $defs = {}, ...spec } = specJsonSchema() as JsonSchema;
    const hoist = (node: JsonSchema): JsonSchema => {
      const { description, default: fallback, ...named } = mapSubschemas(node, hoist);
      const here = { description, default: fallback };
      if (named.$ref) return { ...here, ...referenceTo(specPart($defs[nameOf(named.$ref)]?.title ?? "")) };
      const kind = asSchema(named.properties?.node)?.const;
      if (kind) return this.add(specPart(`${kind} node`), { description, ...named });
      return { ...here, ...(named.title ? this.add(specPart(named.title), named) : named) };
    };
    this.add("Spec", { ...mapSubschemas(spec, hoist), title: "Spec" });
    for (const definition of Object.values($defs)) hoist(definition);
  }

  /** An answer may gain fields, so only inputs forbid unknown ones. */
  convert(schema: z.ZodType, io: "input" | "output"): JsonSchema {
    const hoist = (node: JsonSchema): JsonSchema => {
      const { description, ...named } = mapSubschemas(node, hoist);
      if (!named.title) return { description, ...named };
      // An operation holds a spec as a bare object, which is checked later. Here it gets its real schema.
      const ofSpec = named.title === "Spec" ? "Spec" : specPart(named.title);
      return { description, ...(this.#schemas.has(ofSpec) ? referenceTo(ofSpec) : this.add(named.title, named)) };
    };
    return hoist(
      toJsonSchema(schema, io, (node) => {
        if (io === "output" && node.additionalProperties === false) delete node.additionalProperties;
      }),
    );
  }

  add(name: string, schema: JsonSchema): JsonSchema {
    const known = this.#schemas.get(name);
    if (known && canonicalJson(known) !== canonicalJson(schema)) throw new Error(`Two schemas are titled ${name}.`);
    this.#schemas.set(name, schema);
    return referenceTo(name);
  }

  all(): Record<string, JsonSchema> {
    return Object.fromEntries([...this.#schemas].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}

function mapSubschemas(schema: JsonSchema, change: (subschema: JsonSchema) => JsonSchema): JsonSchema {
  const changeAny = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(changeAny);
    const subschema = asSchema(value);
    return subschema ? change(subschema) : value;
  };
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (keyword === "properties") {
      return [keyword, Object.fromEntries(Object.entries(value as object).map(([key, sub]) => [key, changeAny(sub)]))];
    }
    const holdsSchemas = /^(items|prefixItems|additionalProperties|anyOf|oneOf|allOf|not|if|then|else)$/.test(keyword);
    return [keyword, holdsSchemas ? changeAny(value) : value];
  });
  return Object.fromEntries(entries);
}
