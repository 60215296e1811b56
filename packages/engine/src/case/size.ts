import { stringifyJson } from "@loopgate/spec";

// A large value is measured by the engine, and again by whoever stores it.
const sizes = new WeakMap<object, number>();
const REMEMBERED_FROM_BYTES = 4096;

/** The size of a value's JSON. The value must never change. */
export function sizeOf(value: unknown): number {
  if (value === null || value === undefined) return 0;
  const bytes = (typeof value === "object" && sizes.get(value)) || Buffer.byteLength(stringifyJson(value));
  if (typeof value === "object" && bytes >= REMEMBERED_FROM_BYTES) sizes.set(value, bytes);
  return bytes;
}
