import { changeLines, markInText, unmarkInText, unmarkInValue } from "@loopgate/spec";
import type { Client } from "@modelcontextprotocol/client";
import { type Dispatcher, fetch as undiciFetch } from "undici";
import { reasonOf } from "../../platform/reason";
import type { Attempt } from "./attempt";
import { CallFailure, fail, interrupted, timedOut } from "./failure";
import { withPermit } from "./permit";
import { excerpt, isOk, type Reply, statusFailure, tooLarge } from "./reply";
import { DEFAULT_HEADERS, isRedirect, MAX_REDIRECTS, redirectTarget } from "./request";

// A result often comes twice in one reply, as text and as structured content, and a list of tools can be long.
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const GOODBYE_MS = 2000;

/**
 * Runs `work` in an MCP session of its own, so that no call sees what another left on the server. The client
 * would round a long number, so `work` gives it values through `markInValue`, and the rest is done here.
 */
export async function withMcp<Value>(
  attempt: Attempt,
  work: (client: Client, options: { timeout: number }) => Promise<Value>,
): Promise<Value> {
  const { Client, ProtocolError, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const { connection, deadline } = attempt;
  const requests = new McpRequests(attempt);
  const transport = new StreamableHTTPClientTransport(connection.base, { fetch: requests.fetch });
  const options = { versionNegotiation: { mode: "auto" }, logger: {} } as const;
  const client = new Client({ name: "loopgate", version: "1" }, options);
  // The attempt's deadline must come before the client's, because it knows whether the call has left.
  const patience = { timeout: deadline.leftMs + GOODBYE_MS };
  let connected = false;
  let givenUp = false;
  const session = async (): Promise<Value> => {
    await client.connect(transport, patience);
    if (givenUp) throw timedOut(connection.name, false);
    connected = true;
    requests.lastFailure = undefined;
    return unmarkInValue(await work(client, patience));
  };
  try {
    return await deadline.race(Promise.race([session(), requests.broken]), () => timedOut(connection.name, true));
  } catch (error) {
    givenUp = true;
    const said = excerpt(connection, unmarkInText(reasonOf(error)));
    const failure =
      (error instanceof CallFailure ? error : requests.lastFailure) ??
      (error instanceof ProtocolError || !connected
        ? fail("mcp_error", `"${connection.name}" ${connected ? "refused" : "did not open an MCP session"}: ${said}`)
        : interrupted(connection.name, true, said));
    const { result } = failure;
    // Whatever befell the greeting, the call itself was not made.
    throw connected || result.kind === "failed" ? failure : new CallFailure({ kind: "not_sent", error: result.error });
  } finally {
    const timer = setTimeout(() => requests.abort(), GOODBYE_MS);
    const goodbye = transport.terminateSession().catch(() => undefined);
    void goodbye.then(() => {
      clearTimeout(timer);
      requests.abort();
      return client.close().catch(() => undefined);
    });
  }
}

/** The client's `fetch`, held to the connection's bounds. It knows better than the client what became of a request. */
class McpRequests {
  lastFailure: CallFailure | undefined;
  /** Rejects when a reply breaks off, for which the client would wait until its timeout. */
  readonly broken: Promise<never>;
  private reject: (failure: CallFailure) => void = () => undefined;
  private hasCalled = false;
  /** Whether `lastFailure` is a 401, which a repeat with a new token makes up for. */
  private wasRefused = false;
  private readonly stop = new AbortController();

  constructor(private readonly attempt: Attempt) {
    this.broken = new Promise((_resolve, reject) => {
      this.reject = reject;
    });
  }

  abort(): void {
    this.stop.abort();
  }

  readonly fetch = async (_url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const { bearer, connection } = this.attempt;
    if (!bearer) return this.send(init);
    try {
      return await bearer.authorize((login) => this.send(init, login));
    } catch (error) {
      // A token that cannot be had says that nothing was sent, which is untrue once the tool is called.
      if (error instanceof CallFailure)
        this.lastFailure = this.hasCalled ? interrupted(connection.name, true, error.message) : error;
      throw error;
    }
  };

  private async send(init: RequestInit, login?: object): Promise<Response> {
    const { connection, deps, permit, deadline } = this.attempt;
    const guarded = deps.outbound.agent.compose(
      (dispatch) => (options, handler) => dispatch(options, permit.guard(handler)),
    );
    const method = init.method ?? "GET";
    const given = Object.fromEntries(
      Array.from(new Headers(init.headers), ([name, value]) => [name, unmarkInText(value)]),
    );
    // The gateway has no use for the server's standing stream, only for one that resumes a reply.
    if (method === "GET" && !given["last-event-id"]) return new Response(null, { status: 405 });
    const headers = { ...DEFAULT_HEADERS, ...given, ...connection.headers, ...login };
    const sent = init.body ? unmarkInText(String(init.body)) : undefined;
    const request = { method, headers, body: sent, signal: this.stop.signal };
    try {
      for (let url = connection.base, redirects = 0; ; redirects++) {
        const post = (dispatcher: Dispatcher): ReturnType<typeof undiciFetch> =>
          undiciFetch(url, { ...request, redirect: "manual", dispatcher });
        // Once the tool is called, what follows only fetches its result or says goodbye, and no halt can take it back.
        const response = await (this.hasCalled || method !== "POST"
          ? post(deps.outbound.agent)
          : withPermit(permit, deadline, () => post(guarded)));
        this.hasCalled ||= response.ok && sent?.includes('"method":"tools/call"') === true;
        const reply: Reply = { status: response.status, headers: Object.fromEntries(response.headers), text: "" };
        const body = response.body && this.bounded(response.body as ReadableStream<Uint8Array>);
        if (isOk(reply) && this.wasRefused) [this.wasRefused, this.lastFailure] = [false, undefined];
        if (isOk(reply)) return new Response(body?.pipeThrough(changeLines(markInText)), reply);
        reply.text = await new Response(body).text();
        if (isRedirect(reply) && redirects < MAX_REDIRECTS) {
          url = redirectTarget(connection, { method, url }, reply);
          continue;
        }
        this.wasRefused = reply.status === 401;
        this.lastFailure = statusFailure(connection, reply, deps.clock.now());
        return new Response(reply.text || null, { status: reply.status });
      }
    } catch (error) {
      const cause = (error as Error).cause ?? error;
      this.lastFailure = interrupted(connection.name, !deps.outbound.isConnectError(cause), cause);
      throw error;
    }
  }

  private breakOff(failure: CallFailure): never {
    this.reject(failure);
    throw failure;
  }

  private bounded(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
    const { name } = this.attempt.connection;
    const reader = body.getReader();
    let size = 0;
    return new ReadableStream({
      pull: async (controller) => {
        const { done, value } = await reader
          .read()
          .catch((error: Error) => this.breakOff(interrupted(name, true, error.cause ?? error)));
        size += value?.length ?? 0;
        if (size > MAX_REPLY_BYTES) this.breakOff(tooLarge(name, MAX_REPLY_BYTES));
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: (reason) => reader.cancel(reason),
    });
  }
}
