import { type CelFunc, CelScalar, type CelValue, celFunc, celMethod } from "@bufbuild/cel";
import { parseDuration } from "../time/duration";
import { instantNanos } from "../time/instant";
import { utcOffsetMs } from "../time/zones";
import { quote } from "../words";
import { meter } from "./meter";
import { callStandard, standardFunctions } from "./standard";

const ZONE_LOOKUP_COST = 50;
const PARSE_COST = 25;
const NANOS = 1_000_000_000n;

const fields: Record<string, (wallClock: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDate: (date) => date.getUTCDate(),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDayOfWeek: (date) => date.getUTCDay(),
  getDayOfYear: (date) => Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0, 1)) / 86_400_000),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

/** The library's own accessors pass through the process's time zone, and are wrong around its clock changes. */
function accessors(): CelFunc[] {
  return standardFunctions().flatMap(({ name, target, arguments: args }) => {
    const read = fields[name];
    if (!read || target?.name !== "google.protobuf.Timestamp") return [];
    return celMethod(name, target, args, CelScalar.INT, function (this: CelValue, ...[zone = "UTC"]: CelValue[]) {
      meter.spend(ZONE_LOOKUP_COST);
      const ms = Date.parse(String(callStandard("string", undefined, [this])));
      return BigInt(read(new Date(ms + utcOffsetMs(String(zone), ms))));
    });
  });
}

function timestampAt(nanos: bigint): CelValue {
  meter.spend(PARSE_COST);
  const fraction = ((nanos % NANOS) + NANOS) % NANOS;
  const date = new Date(Number((nanos - fraction) / 1_000_000n));
  const year = date.getUTCFullYear();
  if (!(year >= 1 && year <= 9999)) throw new Error("a timestamp must be in the years 1 to 9999. A number is seconds");
  const text = date.toISOString().replace("000Z", `${String(fraction).padStart(9, "0")}Z`);
  return callStandard("timestamp", undefined, [text]);
}

/** The library takes RFC 3339 alone, and rolls 31 February over into March. */
function timestampOf(text: string): CelValue {
  const nanos = instantNanos(text);
  if (nanos !== undefined) return timestampAt(nanos);
  throw new Error(`${quote(text)} is not an instant. Give a real date and a zone, like "2030-01-31T09:00:00Z"`);
}

function durationOf(text: string): CelValue {
  meter.spend(PARSE_COST);
  // The library reads an empty text, or a sign alone, as zero.
  if (!/\d/.test(text)) throw new Error(`${quote(text)} is not a duration`);
  // CEL knows no days or weeks, and a spec's other durations do.
  const ms = /^[\d.hms]+$/.test(text) ? undefined : parseDuration(text);
  return callStandard("duration", undefined, [ms === undefined ? text : `${ms}ms`]);
}

export function calendar(): CelFunc[] {
  const { DOUBLE, DYN, INT, STRING } = CelScalar;
  return [
    ...accessors(),
    celFunc("timestamp", [STRING], DYN, timestampOf),
    // CEL defines timestamp(int) in seconds, as webhooks send it; the library reads milliseconds.
    celFunc("timestamp", [INT], DYN, (seconds) => timestampAt(seconds * NANOS)),
    // A double holds such a time to about a microsecond.
    celFunc("timestamp", [DOUBLE], DYN, (seconds) => timestampAt(BigInt(Math.round(seconds * 1e6)) * 1000n)),
    celFunc("duration", [STRING], DYN, durationOf),
  ];
}
