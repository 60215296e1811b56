import { expect, test } from "vitest";
import { readSettings } from "./settings";

const read = (more = {}) => readSettings({ DATABASE_URL: "postgresql://db/loopgate", LOOPGATE_SECRET: "s", ...more });

test("unset and empty settings take their defaults", () => {
  expect(read({ PORT: "", REDIS_URL: "", LOOPGATE_RATE_LIMIT: " " })).toMatchObject({
    port: 7420,
    publicUrl: "http://127.0.0.1:7420",
    redisUrl: undefined,
    role: "all",
    privateNetworks: "allow",
    rateLimit: 6000,
    retentionMs: 90 * 86_400_000,
  });
});

test.each([
  ["localhost", "http://localhost:7420", "allow"],
  ["::1", "http://[::1]:7420", "allow"],
  ["0.0.0.0", "http://127.0.0.1:7420", "deny"],
  ["127.example.com", "http://127.example.com:7420", "deny"],
])("the host %s gives the address %s, and private networks are set to %s", (HOST, publicUrl, privateNetworks) => {
  expect(read({ HOST })).toMatchObject({ publicUrl, privateNetworks });
});

test.each([
  ["PORT", "http", /from 1 to 65535/],
  ["PORT", "70000", /from 1 to 65535/],
  ["LOOPGATE_RATE_LIMIT", "-1", /whole number/],
  ["LOOPGATE_RETENTION", "90", /has no unit/],
  ["LOOPGATE_RETENTION", "0s", /above zero/],
  ["LOOPGATE_ROLE", "both", /"all"\|"api"\|"worker"/],
  ["LOOPGATE_PUBLIC_URL", "loops.example.com", /such as https/],
  ["LOOPGATE_SECRET", "", /Required with DATABASE_URL/],
  ["REDIS_URL", "localhost:6379", /such as redis/],
])("%s=%s is refused by name, with the way out", (name, value, wayOut) => {
  expect(() => read({ [name]: value })).toThrow(new RegExp(`^${name}: .*${wayOut.source}`));
});

test("every wrong setting is reported at once, and no password is repeated", () => {
  const wrong = { PORT: "x", DATABASE_URL: "mysql://root:hunter2@db/loopgate" };
  expect(() => read(wrong)).toThrow(/^PORT: .*\nDATABASE_URL: (?!.*hunter2)/);
});
