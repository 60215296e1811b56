import { type CelValue, celList, celMap, isCelList, isCelMap, isCelType, isCelUint } from "@bufbuild/cel";
import { asWritten, type Json, type JsonNumber, type JsonObject, wholeNumber } from "../../json";
import { charge } from "../../quota";
import { meter } from "./meter";
import { callStandard } from "./standard";

const VALUE_COST = 1 / 4;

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
export function toCelNumber(value: JsonNumber): JsonNumber {
  if (typeof value === "bigint") return value;
  return Number.isSafeInteger(value) ? BigInt(value) : asWritten(value);
}

export function toCel(value: Json): CelValue {
  if (typeof value === "number") return toCelNumber(value);
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) return celMap(new LazyObject(value));
  meter.owe(value.length * VALUE_COST);
  charge(value.length);
  return celList(value.map(toCel));
}

/** What JSON has no type for becomes text: timestamps, durations, bytes and types. */
export function toJson(value: CelValue): Json {
  meter.spend(VALUE_COST);
  meter.emit(typeof value === "string" ? value.length + 2 : 2);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") {
    if (!Number.isFinite(value)) throw new Error(`it yields ${value}, which is not a JSON number`);
    return value === 0 ? 0 : value;
  }
  if (typeof value === "bigint" || isCelUint(value)) {
    const whole = wholeNumber(isCelUint(value) ? value.value : value);
    if (typeof whole === "bigint") meter.emit(String(whole).length);
    return whole;
  }
  if (isCelList(value)) return Array.from(value, (item) => toJson(item));
  if (!isCelMap(value)) return toJson(isCelType(value) ? value.name : callStandard("string", undefined, [value]));
  const entries = Array.from(value, ([key, inner]) => [String(toJson(key)), toJson(inner)]);
  const object = Object.fromEntries(entries);
  if (Object.keys(object).length < entries.length) throw new Error("two keys of a map are the same as text");
  return object;
}
