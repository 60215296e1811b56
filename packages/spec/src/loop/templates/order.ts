import { type CelValue, celType, isCelUint } from "@bufbuild/cel";
import { isJsonNumber, type JsonNumber } from "../../json";
import { quote } from "../words";

/** A value in a form that `<` orders, among others of its kind. */
export interface Rank {
  kind: string;
  at: JsonNumber | string | boolean;
}

export function numberIn(value: CelValue): JsonNumber | undefined {
  return isCelUint(value) ? value.value : isJsonNumber(value) ? value : undefined;
}

/** Undefined for what has no order: null, bytes, lists and maps. */
export function rankOf(value: CelValue): Rank | undefined {
  const number = numberIn(value);
  if (number !== undefined) return { kind: "number", at: number };
  if (typeof value === "string" || typeof value === "boolean") return { kind: typeof value, at: value };
  const kind = celType(value).name;
  if (kind !== "google.protobuf.Timestamp" && kind !== "google.protobuf.Duration") return undefined;
  const { seconds, nanos } = (value as unknown as { message: { seconds: bigint; nanos: number } }).message;
  return { kind, at: seconds * 1_000_000_000n + BigInt(nanos) };
}

/** Where each value stands. They must all be of one kind. */
export function placesOf(name: string, values: CelValue[]): Rank["at"][] {
  const [first = null] = values;
  const kind = rankOf(first)?.kind;
  return values.map((value) => {
    const rank = rankOf(value);
    if (!rank || Number.isNaN(rank.at)) throw new Error(`${name}() cannot put ${describe(value)} in order`);
    if (rank.kind !== kind) throw new Error(`${name}() cannot compare ${describe(first)} with ${describe(value)}`);
    return rank.at;
  });
}

export function describe(value: CelValue): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value !== "object" || value === null) return String(value);
  return `a ${celType(value).name.replace("google.protobuf.", "").toLowerCase()}`;
}
