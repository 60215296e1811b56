// Apart from the values, which the portal's first page and the SDK use without loading zod.
import { z } from "zod";
import type { Json, JsonObject } from "./values";

// Values reach these schemas already parsed from JSON, and z.json() would put a `$ref` in every tool's schema.
export const jsonSchema = z.unknown() as z.ZodType<Json, Json>;
export const jsonObjectSchema = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject, JsonObject>;
