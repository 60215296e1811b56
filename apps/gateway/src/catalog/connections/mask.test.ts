import { expect, test } from "vitest";
import { connectionKinds } from "./kinds";
import { createMask } from "./mask";

const maskOf = (credentials, kind = "http") =>
  createMask(
    { url: "https://example.com", headers: {}, ...credentials },
    connectionKinds[kind].hasSecretPath?.(credentials),
  );
const base64 = (text) => Buffer.from(text).toString("base64");

test("a token is masked alone and in every spelling", () => {
  const token = 'to/ken+"x"';
  const { text } = maskOf({ headers: { authorization: `Bearer ${token}` } });
  const forms = [
    `Bearer ${token}`,
    token,
    'to/ken+\\"x\\"',
    'to\\/ken+\\"x\\"',
    "to%2Fken%2B%22x%22",
    "to%2fken%2b%22x%22",
  ];
  expect(new Set([...forms, base64(token)].map(text))).toEqual(new Set(["[masked]"]));
});

test("a login is masked as Basic and as its password", () => {
  const basic = base64("loops:open sesame");
  for (const given of [
    { username: "loops", password: "open sesame" },
    { headers: { authorization: `Basic ${basic}` } },
  ]) {
    expect(maskOf(given).text(`${basic}, open sesame, loops`)).toBe("[masked], [masked], loops");
  }
});

test("keys, nested values and numbers are masked", () => {
  const masked = maskOf({ api_key: "4815162342" }).json({ "k 4815162342": [{ n: 4815162342, m: 48 }] });
  expect(masked).toEqual({ "k [masked]": [{ n: "[masked]", m: 48 }] });
});

test("a webhook's path, a key in the query and a cookie's value are secrets", () => {
  const hook = maskOf({ url: "https://example.com/services/T1/B1/abcdefghijklmnopqrst" }, "slack");
  expect(hook.text("/services/T1/B1/abcdefghijklmnopqrst or abcdefghijklmnopqrst")).toBe("[masked] or [masked]");
  const other = maskOf({
    url: "https://example.com?key=open-up&api-version=2024-10",
    headers: { cookie: "sid=crumbs" },
  });
  expect(other.text("open-up 2024-10 crumbs")).toBe("[masked] 2024-10 [masked]");
});

test("what is plainly no secret leaves data alone", () => {
  const { text } = maskOf({ headers: { accept: "application/json", "x-api-version": "2022-11-28", "x-shard": "7" } });
  expect(text("application/json 2022-11-28 7")).toBe("application/json 2022-11-28 7");
});
