import { canonicalJson } from "@loopgate/spec";
import { nameOf } from "../../apps/gateway/src/transport/openapi/types";
import { asSchema, type JsonSchema } from "../../apps/gateway/src/transport/operations/json-schema";

/** An input must accept all that it did. An output must keep its fields and types, and may gain fields and values. */
export type Side = "input" | "output";
type Named = Record<string, JsonSchema>;

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

export class SchemaComparison {
  /** The comparisons under way, so that a schema that holds itself is compared once. */
  readonly #open = new Set<string>();

  constructor(
    private readonly released: Named,
    private readonly next: Named,
  ) {}

  breaks(before: JsonSchema, after: JsonSchema, side: Side, at: string): string[] {
    const pair = before.$ref && `${side} ${before.$ref} ${after.$ref}`;
    if (pair && this.#open.has(pair)) return [];
    if (pair) this.#open.add(pair);
    const [were, are] = [variantsOf(before, this.released), variantsOf(after, this.next)];
    const [given, taken] = side === "input" ? [were, are] : [are, were];
    const strays = given.filter((variant) => !taken.some((other) => admitsType(other, variant)));
    const verb = side === "input" ? "no longer takes" : "may now be";
    const hasNewDefault =
      before.default !== undefined && canonicalJson(before.default) !== canonicalJson(after.default);
    const found = [
      ...strays.map((variant) => `${at} ${verb} ${variant.type ?? "anything"}`),
      ...(side === "input" && hasNewDefault ? [`${at} has another default`] : []),
      ...were.flatMap((variant) => this.#fewestBreaks(variant, are, side, at)),
    ];
    if (pair) this.#open.delete(pair);
    return found;
  }

  /** A variant of a union lives on in whichever new one fits it best. */
  #fewestBreaks(before: JsonSchema, candidates: JsonSchema[], side: Side, at: string): string[] {
    const alike = candidates.filter((after) =>
      side === "input" ? admitsType(after, before) : admitsType(before, after),
    );
    const results = alike.map((after) => [
      ...valueBreaks(before, after, side, at),
      ...this.#innerBreaks(before, after, side, at),
    ]);
    return results.sort((a, b) => a.length - b.length)[0] ?? [];
  }

  #innerBreaks(before: JsonSchema, after: JsonSchema, side: Side, at: string): string[] {
    if (side === "input" && after.type === undefined) return [];
    const compare = (was: unknown, is: unknown, path: string): string[] =>
      asSchema(was) || asSchema(is) ? this.breaks(asSchema(was) ?? {}, asSchema(is) ?? {}, side, path) : [];
    const [promised, demanded] = side === "input" ? [before, after] : [after, before];
    const unmet = (demanded.required ?? []).filter((field) => !promised.required?.includes(field));
    const isClosedNow =
      side === "input" && after.additionalProperties === false && before.additionalProperties !== false;
    const fields = Object.entries(before.properties ?? {});
    const gone = fields.map(([field]) => field).filter((field) => !Object.hasOwn(after.properties ?? {}, field));
    return [
      ...gone.map((field) => `${at}.${field} is gone`),
      ...unmet
        .filter((field) => !gone.includes(field))
        .map((field) => `${at}.${field} ${side === "input" ? "is now required" : "may now be missing"}`),
      ...fields.flatMap(([field, was]) =>
        gone.includes(field) ? [] : compare(was, after.properties?.[field], `${at}.${field}`),
      ),
      ...(isClosedNow ? [`${at} no longer takes other fields`] : []),
      ...compare(before.items, after.items, `${at}[]`),
      ...compare(before.additionalProperties, after.additionalProperties, `${at}.*`),
    ];
  }
}

/** The schema with references followed and unions spread out, so that each variant has one type at most. */
function variantsOf(schema: JsonSchema, named: Named): JsonSchema[] {
  if (schema.$ref) return variantsOf(named[nameOf(schema.$ref)] ?? {}, named);
  const union = schema.anyOf ?? schema.oneOf;
  if (union && !schema.type) return union.flatMap((variant) => variantsOf(variant, named));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

function admitsType(wide: JsonSchema, narrow: JsonSchema): boolean {
  return !wide.type || wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");
}

function valueBreaks(before: JsonSchema, after: JsonSchema, side: Side, at: string): string[] {
  const [were, are] = [before, after].map((schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined));
  const lost = (were ?? []).filter((value) => are && !are.includes(value)).map((value) => `${at} has lost ${value}`);
  if (side === "output") return before.format && before.format !== after.format ? [`${at} has another format`] : lost;
  const tightened = [
    ...LOWER_BOUNDS.filter((bound) => Number(after[bound] ?? -Infinity) > Number(before[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => Number(after[bound] ?? Infinity) < Number(before[bound] ?? Infinity)),
    ...["pattern", "format", "multipleOf"].filter((rule) => after[rule] !== undefined && after[rule] !== before[rule]),
    ...(are && !were ? ["enum"] : []),
  ];
  return [...lost, ...tightened.map((rule) => `${at} has a stricter ${rule}`)];
}
