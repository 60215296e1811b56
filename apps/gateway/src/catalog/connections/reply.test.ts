import { expect, test } from "vitest";
import { retryAfterMs } from "./reply";

const now = Date.parse("2030-01-01T00:00:00Z");

test.each([
  [{ "retry-after": "3" }, 3000],
  [{ "retry-after": "Tue, 01 Jan 2030 00:00:09 GMT" }, 9000],
  [{ "retry-after": "Tue Jan  1 00:00:09 2030" }, 9000],
  [{ "retry-after": "Tue, 01 Jan 2030 05:00:02 GMT", date: "Tue, 01 Jan 2030 05:00:00 GMT" }, 2000],
  [{ "retry-after": "Mon, 01 Jan 2029 00:00:00 GMT" }, 0],
  [{ "retry-after": "-5" }, undefined],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("Retry-After in %j is %s ms", (headers, expected) => {
  expect(retryAfterMs(headers, now)).toBe(expected);
});
