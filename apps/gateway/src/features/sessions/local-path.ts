const BASE = "http://gateway.invalid";
// It travels in a cookie.
const LONGEST = 1500;

/** Where to go after signing in: `next` if it is a path on this gateway, else the home page. */
export function localPath(next: string | undefined): string {
  if (!next?.startsWith("/") || !URL.canParse(next, BASE)) return "/";
  const url = new URL(next, BASE);
  const path = url.pathname + url.search + url.hash;
  // `/.//host` is local, but becomes `//host`.
  return url.origin === BASE && !path.startsWith("//") && path.length <= LONGEST ? path : "/";
}
