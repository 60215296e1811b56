import fc from "fast-check";
import { expect, test } from "vitest";
import { headersWithin, isWithin, urlWithin } from "./bounds";

const base = new URL("https://example.com/api");

test.each([
  ["", "/api"],
  ["/", "/api/"],
  ["orders/7", "/api/orders/7"],
  ["/a b/é#3", "/api/a%20b/%C3%A9%233"],
  ["/group%2Fproject", "/api/group%2Fproject"],
  ["/compare/main...next", "/api/compare/main...next"],
  ["/100%?next=../x", "/api/100%?next=../x"],
  ["@example.org", "/api/@example.org"],
])("the path %j is appended", (path, expected) => {
  expect(urlWithin(base, path).href).toBe(`https://example.com${expected}`);
});

test.each([
  ...["..", "/../x", "/a/../../x", "/%2e%2e/x", "/.%2E/x", "/..%2fx", "/%252e%252e/x", "/..;/x", "/..%5cx", "\\..\\x"],
  ...[
    "/.\t./x",
    "/.%09./x",
    "/%c0%ae%c0%ae/x",
    "/．．/x",
    "/.. /x",
    "//example.org/x",
    "https://example.org",
    "/a\r\nb",
  ],
  ...["/x?_method=DELETE", "/x?a=1&%5Fmethod=PUT"],
])("the path %j is refused", (path) => {
  expect(() => urlWithin(base, path)).toThrow(/Nothing was sent/);
});

test("no path leads outside the base", () => {
  const piece = fc.constantFrom(".", "/", "\\", "%2e", "%2f", "%25", "%", "2e", "?", "#", "@", ":", ";", " ", "a");
  const staysWithin = (pieces) => {
    let url: URL;
    try {
      url = urlWithin(base, pieces.join(""));
    } catch (error) {
      return /Nothing was sent/.test(error.message);
    }
    const asServed = new URL(url.pathname.replace(/%2e/gi, ".").replace(/%2f/gi, "/"), url);
    return asServed.origin === base.origin && `${asServed.pathname}/`.startsWith("/api/");
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 10 }), staysWithin), { seed: 1, numRuns: 3000 });
});

test("a query is encoded, and cannot replace the base's own", () => {
  const keyed = new URL("https://example.com/api?key=k");
  expect(urlWithin(keyed, "/x?a=1", [["b", "1&c=2"]]).search).toBe("?key=k&a=1&b=1%26c%3D2");
  expect(() => urlWithin(keyed, "/x", [["key", "other"]])).toThrow(/connection sets/);
});

test("a sibling whose name starts alike is outside", () => {
  const within = (address) => isWithin(base, new URL(address));
  expect(["https://example.com/api/x", "https://example.com/api-admin", "http://example.com/api"].map(within)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ...[
    "Host",
    "X-HTTP-Method-Override",
    "x_http_method_override",
    "X-HTTP-Method",
    "X-Method-Override",
    "X-Original-URL",
  ],
  ...["X-Rewrite-URL", "X-Forwarded-Host", "Transfer-Encoding", "Authorization", "a b", "__proto__"],
])("the header %s is refused", (name) => {
  expect(() => headersWithin({ authorization: "own" }, [[name, "x"]])).toThrow(/Nothing was sent/);
});

test("a header's value cannot start another header", () => {
  expect(() => headersWithin({}, [["x-note", "a\r\nhost: b"]])).toThrow(/line break/);
  expect(headersWithin({}, [["X-Note", "a"]])).toEqual({ "x-note": "a" });
});
