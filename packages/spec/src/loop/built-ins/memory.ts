import type { JsonObject } from "../../json";
import { type BuiltInDescriptor, fields, read } from "./descriptor";

export const memoryLimits = { keyCharacters: 512, valueBytes: 256 * 1024, keys: 100_000, bytes: 64 * 1024 * 1024 };

const memoryKey: JsonObject = { type: "string", minLength: 1, maxLength: memoryLimits.keyCharacters };

export const memoryGet: BuiltInDescriptor = {
  listing: {
    ...read,
    description: "Read what an earlier case of this workflow remembered. Gives {value}, which is null if unset.",
    args_schema: fields({ key: memoryKey }, ["key"]),
  },
  memory: "reads",
};

export const memorySet: BuiltInDescriptor = {
  listing: {
    ...read,
    description:
      "Remember a value for later cases of this workflow; null forgets it. Shadow and active cases remember apart. " +
      "Gives {value}.",
    args_schema: fields({ key: memoryKey, value: { description: "Any JSON." } }, ["key", "value"]),
  },
  memory: "writes",
};
