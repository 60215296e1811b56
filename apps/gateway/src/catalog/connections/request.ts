import { isHalted } from "@loopgate/engine";
import { type Json, stringifyJson } from "@loopgate/spec";
import type { Attempt } from "./attempt";
import { isWithin, urlWithin } from "./bounds";
import type { OpenConnection } from "./connection";
import { CallFailure, fail, unusableReply } from "./failure";
import type { HttpRequest } from "./outbound";
import { isOk, outputOf, type Reply, readReply, statusFailure } from "./reply";

const MAX_REPLY_BYTES = 1024 * 1024;
const LARGE_REPLY_BYTES = 64 * 1024;
export const MAX_REDIRECTS = 5;
export const DEFAULT_HEADERS = { "user-agent": "loopgate", "accept-encoding": "gzip, br" };

export function isRedirect({ status, headers }: Pick<Reply, "status" | "headers">): boolean {
  return [301, 302, 303, 307, 308].includes(status) && headers.location !== undefined;
}

/** Sends a request with the connection's headers, and follows redirects that keep to its address and the method. */
export function send(attempt: Attempt, request: HttpRequest, maxBytes = MAX_REPLY_BYTES): Promise<Reply> {
  const headers = { ...DEFAULT_HEADERS, ...request.headers, ...attempt.connection.headers };
  const sendWith = (login?: object): Promise<Reply> =>
    follow(attempt, { ...request, headers: { ...headers, ...login } }, maxBytes);
  return attempt.bearer?.authorize(sendWith) ?? sendWith();
}

async function follow(attempt: Attempt, request: HttpRequest, maxBytes: number): Promise<Reply> {
  const { deps, connection } = attempt;
  let { url } = request;
  for (let redirects = 0; ; redirects++) {
    const raw = await deps.outbound
      .exchange(connection.name, { ...request, url }, attempt, maxBytes)
      .catch((error: CallFailure) => {
        // The first request did arrive, whatever became of this one. It asked to be repeated, so a halt may put that off.
        const { result } = error;
        throw redirects > 0 && result.kind === "not_sent" && !isHalted(result)
          ? new CallFailure({ ...result, kind: "busy" })
          : error;
      });
    // A burst of large replies must not be decoded and parsed all at once. A packed one shows its size only later.
    const isLarge = (raw.bytes?.length ?? 0) > LARGE_REPLY_BYTES;
    if (isLarge) await deps.turns.take(attempt.mindId);
    const reply = await readReply(connection.name, raw, maxBytes);
    if (!isLarge && reply.text.length > LARGE_REPLY_BYTES) await deps.turns.take(attempt.mindId);
    if (!isRedirect(reply)) return reply;
    if (request.staysPut) throw unfollowed(connection, reply, "this request may go to one address only");
    if (redirects === MAX_REDIRECTS) throw unfollowed(connection, reply, "it is one too many in a row");
    url = redirectTarget(connection, { ...request, url }, reply);
  }
}

export function redirectTarget(
  connection: OpenConnection,
  from: Pick<HttpRequest, "method" | "url">,
  reply: Reply,
): URL {
  const { base } = connection;
  const location = reply.headers.location ?? "";
  const url = URL.canParse(location, from.url) ? new URL(location, from.url) : undefined;
  if (!url || !isWithin(base, url)) throw unfollowed(connection, reply, "it leaves the connection's base_url");
  const keepsMethod = reply.status >= 307 || from.method === "GET" || from.method === "HEAD";
  if (!keepsMethod) throw unfollowed(connection, reply, "it would change the method");
  const query = [...url.searchParams].filter(([name]) => !base.searchParams.has(name));
  const checked = urlWithin(base, "", query);
  if (base.search) url.search = checked.search;
  return url;
}

function unfollowed({ name }: OpenConnection, reply: Reply, reason: string): CallFailure {
  const message = `"${name}" answered ${reply.status} with a redirect that was not followed, because ${reason}.`;
  // After a POST, any other redirect usually points at the result.
  return (reply.status >= 307 ? fail : unusableReply)("redirect_refused", message, outputOf(reply));
}

export function jsonPost(url: URL, body: Json, headers: Record<string, string> = {}): HttpRequest {
  const json = { "content-type": "application/json", accept: "application/json" };
  return { method: "POST", url, headers: { ...json, ...headers }, body: stringifyJson(body) };
}

/** Throws unless the reply is a readable 2xx. `keep` gives the output that a failed step keeps. */
export function requireOk(
  { connection, deps }: Attempt,
  reply: Reply,
  keep?: (reply: Reply) => Json | undefined,
): void {
  if (!isOk(reply)) throw statusFailure(connection, reply, deps.clock.now(), keep?.(reply));
  if (reply.unreadable) throw reply.unreadable;
}
