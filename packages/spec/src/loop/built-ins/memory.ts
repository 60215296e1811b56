import type { JsonObject } from "../../json";
import { explainBadDuration, parseDuration } from "../time/duration";
import { type BuiltInDescriptor, fields, read } from "./descriptor";

export const memoryLimits = { keyCharacters: 512, valueBytes: 256 * 1024, keys: 100_000, bytes: 64 * 1024 * 1024 };

const key: JsonObject = { type: "string", minLength: 1, maxLength: memoryLimits.keyCharacters };
const ttl: JsonObject = { type: "string", description: 'When the key lapses, such as "30d". Default: never.' };

const writes = {
  memory: "writes",
  argProblems({ ttl: given }) {
    if (typeof given !== "string") return {};
    const ms = parseDuration(given);
    if (ms === undefined) return { ttl: explainBadDuration(given) };
    return { ttl: ms > 0 ? undefined : "A key with this ttl would lapse at once. Give a longer one." };
  },
} satisfies Partial<BuiltInDescriptor>;

export const memoryGet: BuiltInDescriptor = {
  listing: {
    ...read,
    description: "Read what an earlier case of this workflow remembered. Gives {value}, which is null if unset.",
    args_schema: fields({ key }, ["key"]),
  },
  memory: "reads",
};

export const memorySet: BuiltInDescriptor = {
  ...writes,
  listing: {
    ...read,
    description:
      "Remember a value for later cases of this workflow; null forgets it. Shadow and active cases remember apart. " +
      "Gives {value}.",
    args_schema: fields({ key, value: { description: "Any JSON." }, ttl }, ["key", "value"]),
  },
};

export const memoryAdd: BuiltInDescriptor = {
  ...writes,
  listing: {
    ...read,
    description:
      "Add to a remembered number, which starts at 0, safely among cases that run at once. Gives {value}, the new " +
      "sum. The ttl runs from the first addition.",
    args_schema: fields({ key, amount: { type: "number", default: 1 }, ttl }, ["key"]),
  },
  countsOnce: true,
};

export const memoryClaim: BuiltInDescriptor = {
  ...writes,
  listing: {
    ...read,
    description:
      "Do a thing only once. Gives {claimed}: true for the first step of this workflow that claims the key, and " +
      "false for every other until it lapses or is set to null.",
    args_schema: fields({ key, ttl }, ["key"]),
  },
  countsOnce: true,
};
