import { type CelFunc, CelScalar, type CelValue, celFunc, celMethod } from "@bufbuild/cel";
import { parseDuration } from "../time/duration";
import { utcOffsetMs } from "../time/zones";
import { meter } from "./meter";
import { callStandard, standardFunctions } from "./standard";

const ZONE_LOOKUP_COST = 50;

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

export function calendar(): CelFunc[] {
  const { DOUBLE, DYN, INT, STRING } = CelScalar;
  // CEL defines timestamp(int) in seconds, as webhooks send it; the library reads milliseconds.
  const fromSeconds = (seconds: number | bigint): CelValue =>
    callStandard("timestamp", undefined, [new Date(Number(seconds) * 1000).toISOString()]);
  return [
    ...accessors(),
    celFunc("timestamp", [INT], DYN, fromSeconds),
    celFunc("timestamp", [DOUBLE], DYN, fromSeconds),
    celFunc("duration", [STRING], DYN, (text) => {
      // CEL knows no days or weeks, and a spec's other durations do.
      const ms = /^[\d.hms]+$/.test(text) ? undefined : parseDuration(text);
      return callStandard("duration", undefined, [ms === undefined ? text : `${ms}ms`]);
    }),
  ];
}
