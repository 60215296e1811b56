import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { outputOf, readReply, retryAfterMs } from "./reply";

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

const latin = (text) => Buffer.from(text, "latin1");
const read = (headers, bytes) => readReply("shop", { status: 200, headers, bytes }, 1000);

test.each([
  [{ "content-type": "text/plain; charset=windows-1252" }, latin("\x9320 \x80\x94"), "“20 €”"],
  [{ "content-type": "application/rss+xml" }, latin('<?xml version="1.0" encoding="windows-1251"?>\xe4\xe0'), "?>да"],
  [{ "content-type": "text/xml; charset=utf-8" }, Buffer.from('<?xml version="1.0" encoding="latin1"?>é'), "?>é"],
  [{ "content-type": "text/xml" }, Buffer.from('<?xml version="1.0" encoding="utf-16"?>é'), "?>é"],
  [{ "content-type": "text/html" }, latin('<meta charset="windows-1252">\x80'), ">€"],
  [{ "content-encoding": "deflate, GZIP" }, gzipSync(deflateSync("é")), "é"],
])("a reply is read as it declares (%#)", async (headers, bytes, end) => {
  const { body, warning } = outputOf(await read(headers, bytes));
  expect([body.slice(-end.length), warning]).toEqual([end, undefined]);
});

test("a reply that is not what it declares says so", async () => {
  expect(outputOf(await read({}, latin("caf\xe9")))).toMatchObject({
    body: "caf\uFFFD",
    warning: expect.stringMatching(/not valid UTF-8/),
  });
  for (const headers of [{ "content-type": "text/plain; charset=ebcdic" }, { "content-encoding": "zstd" }]) {
    expect((await read(headers, latin("a"))).unreadable.result.error.message).toMatch(/ebcdic|zstd/);
  }
});
