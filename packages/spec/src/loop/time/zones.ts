import { memoize } from "../memoize";

const offsetFormat = /* @__PURE__ */ memoize(
  500,
  (timeZone) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
);

export function isTimeZone(name: string): boolean {
  try {
    offsetFormat(name);
    return true;
  } catch {
    return false;
  }
}

/** How far the clocks of a zone, or of a fixed offset such as `+02:00`, are ahead of UTC at an instant. */
export function utcOffsetMs(zone: string, atMs: number): number {
  if (zone === "UTC") return 0;
  const written = /^[+-]?\d\d:\d\d$/.test(zone) ? zone : offsetFormat(zone).format(atMs);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-]?)(\d\d):(\d\d)(?::(\d\d))?$/.exec(written) ?? [];
  return (sign === "-" ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}
