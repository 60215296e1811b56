import type { IncomingHttpHeaders } from "node:http";
import net from "node:net";
import { Agent, buildConnector, type Dispatcher } from "undici";
import { bareHost, guardedLookup, type PrivateNetworks, refusalOfHost } from "./address-guard";
import type { Deadline } from "./deadline";
import { interrupted, timedOut } from "./failure";
import { type Permit, withPermit } from "./permit";
import { goesThrough, openTunnel, type ProxySettings } from "./proxy";

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string | undefined;
  /** No redirect is followed. */
  staysPut?: boolean;
}

export interface RawReply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Null if it was longer than allowed. */
  bytes: Buffer | null;
}

interface Bounds {
  deadline: Deadline;
  permit: Permit;
}

// A request on a socket that the server is just closing has an unknown outcome. Servers wait longer than this.
const IDLE_SOCKET_MS = 1000;
const CONNECT_MS = 10_000;

/** The only way out of the gateway to a connection's service: every socket passes the guard on addresses. */
export class Outbound {
  readonly agent: Agent;
  private readonly connectErrors = new WeakSet<object>();

  constructor(
    private readonly policy: PrivateNetworks,
    proxy?: ProxySettings,
  ) {
    const guarded = { lookup: guardedLookup(policy), timeout: CONNECT_MS };
    const connect = buildConnector(guarded);
    this.agent = new Agent({
      keepAliveTimeout: IDLE_SOCKET_MS,
      keepAliveMaxTimeout: IDLE_SOCKET_MS,
      // Each call has a deadline of its own.
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const refuse = (error: Error): void => {
          this.connectErrors.add(error);
          done(error, null);
        };
        const connected: buildConnector.Callback = (error, socket) => (error ? refuse(error) : done(null, socket));
        const isSecure = options.protocol === "https:";
        const target = {
          host: bareHost(options.hostname),
          port: Number(options.port) || (isSecure ? 443 : 80),
          isSecure,
        };
        const refusal = refusalOfHost(target.host, policy);
        if (refusal) return queueMicrotask(() => refuse(refusal));
        if (!proxy || !goesThrough(proxy, target)) return connect(options, connected);
        openTunnel(proxy, target, guarded)
          .then((httpSocket) => (isSecure ? connect({ ...options, httpSocket }, connected) : done(null, httpSocket)))
          .catch(refuse);
      },
    });
  }

  /** Whether this error of `agent` came before there was a socket to write on. */
  isConnectError(error: unknown): boolean {
    return error instanceof Error && this.connectErrors.has(error);
  }

  openSocket(host: string, port: number): net.Socket {
    const refusal = refusalOfHost(host, this.policy);
    if (refusal) throw refusal;
    return net.connect({ host, port, lookup: guardedLookup(this.policy) });
  }

  /** One request and its reply. `name` is the service's, for errors. */
  exchange(name: string, request: HttpRequest, bounds: Bounds, maxBytes: number): Promise<RawReply> {
    return withPermit(bounds.permit, bounds.deadline, () => this.dispatch(name, request, bounds, maxBytes));
  }

  private dispatch(
    name: string,
    request: HttpRequest,
    { deadline, permit }: Bounds,
    maxBytes: number,
  ): Promise<RawReply> {
    if (deadline.leftMs === 0) return Promise.reject(timedOut(name, false));
    return new Promise((resolve, reject) => {
      // Set just before the first byte is written, so while it is unset nothing has left.
      let started: Dispatcher.DispatchController | undefined;
      let expired: Error | undefined;
      let head: Omit<RawReply, "bytes"> = { status: 0, headers: {} };
      let size = 0;
      const chunks: Buffer[] = [];
      const expire = (): void => {
        expired ??= timedOut(name, started !== undefined);
        reject(expired);
        started?.abort(expired);
      };
      const timer = setTimeout(expire, deadline.leftMs);

      const { url, method, headers, body = null } = request;
      this.agent.dispatch(
        { origin: url.origin, path: url.pathname + url.search, method, headers, body },
        permit.guard({
          onRequestStart(controller) {
            // In a process that was frozen while it connected, this can come before the timer does.
            if (deadline.leftMs === 0) expire();
            started = controller;
            if (expired) controller.abort(expired);
          },
          onResponseStart(_controller, status, replyHeaders) {
            head = { status, headers: replyHeaders };
          },
          onResponseData(controller, chunk) {
            size += chunk.length;
            chunks.push(chunk);
            if (size <= maxBytes) return;
            resolve({ ...head, bytes: null });
            controller.abort(new Error("The reply is too large."));
          },
          onResponseEnd() {
            clearTimeout(timer);
            resolve({ ...head, bytes: Buffer.concat(chunks) });
          },
          onResponseError(_controller, error) {
            clearTimeout(timer);
            reject(interrupted(name, started !== undefined, error));
          },
        }),
      );
    });
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}
