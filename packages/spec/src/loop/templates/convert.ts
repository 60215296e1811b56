import { type CelValue, celList, celMap, isCelList, isCelMap, isCelUint } from "@bufbuild/cel";
import type { Json, JsonObject } from "../../json";
import { meter } from "./meter";

/** A JSON object as CEL sees it. A field is converted when it is first read, so the rest cost nothing. */
class LazyObject extends Map<string, CelValue> {
  private names: string[] | undefined;

  constructor(private readonly source: JsonObject) {
    super();
  }

  override get size(): number {
    this.names ??= Object.keys(this.source);
    return this.names.length;
  }

  override get(key: string): CelValue | undefined {
    if (!super.has(key) && typeof key === "string" && Object.hasOwn(this.source, key)) {
      super.set(key, toCel(this.source[key] ?? null));
    }
    return super.get(key);
  }

  override keys(): MapIterator<string> {
    this.names ??= Object.keys(this.source);
    meter.spend(this.names.length / 16);
    return this.names.values();
  }

  override *values(): MapIterator<CelValue> {
    for (const key of this.keys()) yield this.get(key) ?? null;
  }

  override *entries(): MapIterator<[string, CelValue]> {
    for (const key of this.keys()) yield [key, this.get(key) ?? null];
  }
}

/** Whole numbers become CEL ints, so that they can index, repeat and be formatted with `%d`. */
export function toCelNumber(value: number): number | bigint {
  return Number.isSafeInteger(value) ? BigInt(value) : value;
}

export function toCel(value: Json): CelValue {
  if (typeof value === "number") return toCelNumber(value);
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value) ? celList(value.map(toCel)) : celMap(new LazyObject(value));
}

/** `asText` writes what JSON has no type for: timestamps, durations and bytes. */
export function toJson(value: CelValue, asText: (value: CelValue) => string): Json {
  meter.emit(typeof value === "string" ? value.length + 2 : 2);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") {
    if (!Number.isFinite(value)) throw new Error(`it yields ${value}, which is not a JSON number`);
    return value === 0 ? 0 : value;
  }
  if (typeof value === "bigint" || isCelUint(value)) return Number(isCelUint(value) ? value.value : value);
  if (isCelList(value)) return Array.from(value, (item) => toJson(item, asText));
  if (!isCelMap(value)) return toJson(asText(value), asText);
  return Object.fromEntries(Array.from(value, ([key, inner]) => [String(toJson(key, asText)), toJson(inner, asText)]));
}
