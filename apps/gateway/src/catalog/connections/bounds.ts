import { quote } from "@loopgate/spec";
import { type CallFailure, fail } from "./failure";

/** Headers that frame the message, which are the HTTP client's to set. */
const FRAMING_HEADER = /^(host|content-length|transfer-encoding|connection|keep-alive|upgrade|te|trailer|expect)$/;
/** Headers by which a proxy or a framework takes a request for one to another place, or with another method. */
const REROUTING_HEADER =
  /^(forwarded|destination|proxy-.*|x-(forwarded|original|rewrite|envoy|middleware)-.*|x-host|(x-)?(http-)?(method|host)(-override)?)$/;
const METHOD_PARAMETER = /^[ .]method$|^_+method(_+|\[.*)?$|^(x-)?(http-)?method-override$|^(x-|\$)http-?method$/i;
const DECODINGS = 5;

function outside(reason: string): CallFailure {
  return fail("outside_connection", `Nothing was sent: ${reason}`);
}

/** Whether any server could read a segment as `..`: they differ in how often they decode, and in what ends one. */
function climbs(path: string): boolean {
  let plain = path;
  for (let round = 0; /%[\da-f]{2}/i.test(plain); round++) {
    if (round === DECODINGS) return true;
    plain = plain.replace(/(%[\da-f]{2})+/gi, (codes) => Buffer.from(codes.replaceAll("%", ""), "hex").toString());
  }
  const segments = plain
    .normalize("NFKC")
    .replace(/[\t\r\n]/g, "")
    .split(/[/\\]/);
  // Broken UTF-8 may be an overlong dot or slash.
  return segments.some(
    (segment) => /^\s*\.\.[\s.]*($|[;?#\0])/.test(segment) || /[.\uFFFD]\uFFFD|\uFFFD\./.test(segment),
  );
}

export function isWithin(base: URL, url: URL): boolean {
  if (url.origin !== base.origin || url.username || url.password) return false;
  const root = base.pathname.replace(/\/+$/, "");
  return `${url.pathname}/`.startsWith(`${root}/`) && !climbs(url.pathname.slice(root.length));
}

/** Appends a path, which may have a query of its own, to a base address. Throws if it could lead anywhere else. */
export function urlWithin(base: URL, path: string, query: Iterable<[string, string]> = []): URL {
  const mark = path.indexOf("?");
  const [pathname, search] = mark < 0 ? [path, ""] : [path.slice(0, mark), path.slice(mark + 1)];
  if (/^([a-z][a-z\d+.-]*:)?\/\//i.test(pathname)) {
    throw outside(`the path ${quote(path)} is an address. Give only what follows the connection's base_url.`);
  }
  const url = new URL(base);
  if (pathname) url.pathname = `${base.pathname.replace(/\/+$/, "")}/${pathname.replace(/^\//, "")}`;
  if (/\p{Cc}/u.test(path) || pathname.includes("\\") || climbs(pathname) || !isWithin(base, url)) {
    throw outside(
      `the path ${quote(path)} could leave the connection's base_url. Remove any .., backslash or control character.`,
    );
  }
  const pairs = Array.from(query, ([name, value]) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
  const added = [search, ...pairs].filter(Boolean).join("&");
  if (!added) return url;
  for (const name of new URLSearchParams(added.replaceAll(";", "&")).keys()) {
    if (METHOD_PARAMETER.test(name)) throw outside(`the parameter ${quote(name)} could change the method. Remove it.`);
    if (base.searchParams.has(name)) throw outside(`the connection sets the parameter ${quote(name)}. Remove it.`);
  }
  url.search = [base.search.slice(1), added].filter(Boolean).join("&");
  return url;
}

/** Why a header cannot be sent at all. It never quotes the value, which may be a secret. */
export function headerProblem(name: string, value: string): string | undefined {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || name === "__proto__") return `${quote(name)} is no header name.`;
  if (FRAMING_HEADER.test(name)) return `the gateway sets the header ${quote(name)} itself. Remove it.`;
  if (/[^\t\x20-\x7e\xa0-\xff]/.test(value)) {
    return `the header ${quote(name)} holds a line break or another character that a header cannot carry.`;
  }
  return undefined;
}

/** A call's own headers, in lower case. Throws if one could reroute the request or replace one of the connection's. */
export function headersWithin(own: Record<string, string>, given: Iterable<[string, string]>): Record<string, string> {
  // Many servers read an underscore in a name as a dash.
  const dashed = (name: string): string => name.replaceAll("_", "-");
  const entries = Array.from(given, ([name, value]): [string, string] => [name.toLowerCase(), value]);
  for (const [name, value] of entries) {
    const problem = headerProblem(name, value);
    if (problem) throw outside(problem);
    if (REROUTING_HEADER.test(dashed(name))) {
      throw outside(`the header ${quote(name)} could change the request's address or method. Remove it.`);
    }
    if (Object.keys(own).some((ownName) => dashed(ownName) === dashed(name))) {
      throw outside(`the connection sets the header ${quote(name)}. Remove it.`);
    }
  }
  return Object.fromEntries(entries);
}
