import { type OperationName, stringifyJson } from "@loopgate/spec";
import { RefusalError } from "./errors";
import { routes } from "./routes";

export interface HttpRequest {
  method: string;
  /** The path and the query. */
  target: string;
  body?: string | undefined;
  headers?: Record<string, string>;
}

/** Spreads an operation's flat input over the path, the query and the body. */
export function toRequest(name: OperationName, input: object): HttpRequest {
  if (!Object.hasOwn(routes, name)) throw new TypeError(`There is no operation named ${name}.`);
  const { method, path, query = [] } = routes[name];
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const filledPath = path.replaceAll(/\{(\w+)\}/g, (_match, field: string) => {
    const segment = pathSegment(field, fields.get(field));
    fields.delete(field);
    return segment;
  });
  const hasBody = method === "POST" || method === "PUT";
  const search = new URLSearchParams();
  for (const [field, value] of fields) {
    if (hasBody && !query.includes(field)) continue;
    if (value !== null) search.set(field, String(value));
    fields.delete(field);
  }
  return {
    method,
    target: search.size ? `${filledPath}?${search}` : filledPath,
    body: hasBody ? stringifyJson(Object.fromEntries(fields)) : undefined,
  };
}

/** An empty segment or one of dots would address another route. */
function pathSegment(field: string, value: unknown): string {
  const text = String(value ?? "");
  if (!/^\.{0,2}$/.test(text)) return encodeURIComponent(text);
  const message = "Give an id or a name.";
  const errors = [{ path: field, message }];
  throw new RefusalError({ status: 422, code: "invalid", title: "Invalid", detail: `${field}: ${message}`, errors });
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
