// YAML decides by itself that an unquoted 01234, +49151 or 3.10 is a number, and forgets how it was typed.
import type { Scalar, YAMLMap } from "yaml";
import { z } from "zod";
import { wholeNumber } from "../../json";
import { mandateSchema } from "../../mandate/schema";
import { coreOf, fieldsOf, optionsOf, type Schema } from "../introspect";
import { specSchema } from "../spec";
import { quote, shorten } from "../words";

/** One step down into a file: the key, and the map that has it. A list's item has no map. */
export interface Step {
  key: string | number;
  map?: YAMLMap;
}

export interface Doubt {
  /** Whether nobody writes a number so, and the file is refused. Otherwise it is a warning. */
  isFault: boolean;
  message: string;
}

const ENVELOPE = /^(spec|(suggested_)?mandate)$/;
/** As a postcode or a telephone number is written. */
const CODE = /^[+-]?0\d|^\+\d{7}/;

/** Gives a scalar the value that was meant, where its place tells. Where it does not, says what is in doubt. */
export function settleScalar(scalar: Scalar, steps: Step[]): Doubt | undefined {
  if (typeof scalar.value === "bigint") scalar.value = wholeNumber(scalar.value);
  const { value, source = "", tag } = scalar;
  if (typeof value === "string" || tag || [String(value), "", "~"].includes(source)) return undefined;
  if (isSentAsText(steps) && typeof value !== "boolean" && value !== null) scalar.value = source;
  else if (takesAnyValue(steps) && !isDeclaredNumber(steps)) {
    const message = `YAML reads ${shorten(source)} as ${value}. For the text, write ${quote(source)}. Otherwise write ${value}.`;
    return { isFault: CODE.test(source), message };
  }
  return undefined;
}

/** Other fields have a type of their own, and the check holds them to it. */
function takesAnyValue(steps: Step[]): boolean {
  let schemas: Schema[] = [specSchema, mandateSchema];
  for (const { key } of ENVELOPE.test(String(steps[0]?.key)) ? steps.slice(1) : steps) {
    schemas = [...new Set(schemas.flatMap((schema) => partOf(schema, key) ?? []).flatMap(alternatives))];
  }
  return schemas.some((schema) => schema instanceof z.ZodUnknown);
}

function alternatives(schema: Schema): Schema[] {
  const core = coreOf(schema);
  return core instanceof z.ZodUnion ? optionsOf(core).flatMap(alternatives) : [core];
}

function partOf(schema: Schema, key: string | number): Schema | undefined {
  if (schema instanceof z.ZodUnknown || key === "<<") return schema;
  if (schema instanceof z.ZodArray) return schema.element as Schema;
  if (schema instanceof z.ZodRecord) return schema.valueType as Schema;
  return Object.hasOwn(fieldsOf(schema), key) ? fieldsOf(schema)[key] : undefined;
}

/** A query and headers hold only text, so there the characters are right whichever was meant. */
function isSentAsText(steps: Step[]): boolean {
  return steps.some(
    ({ key, map }, index) =>
      key === "args" &&
      /^http\./.test(String(map?.get("action"))) &&
      /^(query|headers)$/.test(String(steps[index + 1]?.key)),
  );
}

/** The default of a number input, a limit in a JSON Schema, or the bound of a comparison. */
function isDeclaredNumber(steps: Step[]): boolean {
  const { key, map } = steps.findLast((step) => step.map) ?? {};
  if (/^(default|choices|enum|const|multipleOf)$|m(in|ax)imum$/i.test(String(key))) {
    return /^(number|integer)$/.test(String(map?.get("type")));
  }
  return key === "expected" && /^(greater|less)_than$/.test(String(map?.get("check")));
}
