import { expect, test } from "vitest";
import { goesThrough } from "../catalog/connections/proxy";
import { readSettings } from "./settings";

const read = (more) => readSettings({ DATABASE_URL: "postgresql://db/loopgate", LOOPGATE_SECRET: "s", ...more }).proxy;
const own = { LOOPGATE_PROXY: "http://own:3128" };
const machine = { HTTPS_PROXY: "machine:8080" };

test.each([
  [{}, "api.example.com", 443, "direct"],
  [machine, "api.example.com", 443, "machine:8080"],
  [{ https_proxy: "http://machine:8080" }, "api.example.com", 443, "machine:8080"],
  [machine, "api.example.com", 80, "direct"],
  [machine, "localhost", 443, "direct"],
  [{ HTTPS_PROXY: "socks5://machine:1080" }, "api.example.com", 443, "direct"],
  [{ ...machine, LOOPGATE_PROXY: "none" }, "api.example.com", 443, "direct"],
  [{ ...machine, ...own }, "api.example.com", 80, "own:3128"],
  [{ ...own, NO_PROXY: "*" }, "api.example.com", 443, "direct"],
  [{ ...own, no_proxy: "other, .Example.com" }, "api.example.com", 443, "direct"],
  [{ ...own, NO_PROXY: "example.com" }, "notexample.com", 443, "own:3128"],
  [{ ...own, NO_PROXY: "example.com:443" }, "example.com", 443, "direct"],
  [{ ...own, NO_PROXY: "example.com:8443" }, "example.com", 443, "own:3128"],
  [{ ...own, NO_PROXY: "10.0.0.0/8" }, "10.1.2.3", 443, "direct"],
  [{ ...own, NO_PROXY: "10.0.0.0/8" }, "2001:db8::1", 443, "own:3128"],
  [{ ...own, NO_PROXY: "2001:db8::1" }, "2001:db8::1", 443, "direct"],
])("with %j, %s on port %i goes by %s", (environment, host, port, expected) => {
  const proxy = read(environment);
  expect(proxy && goesThrough(proxy, { host, port, isSecure: port === 443 }) ? new URL(proxy.url).host : "direct").toBe(
    expected,
  );
});

test("a proxy that the gateway cannot use is refused when it is the gateway's own setting", () => {
  expect(() => read({ LOOPGATE_PROXY: "socks5://own:1080" })).toThrow(/^LOOPGATE_PROXY: .*such as http/);
});
