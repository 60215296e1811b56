import type { Clock } from "../../platform/clock";
import type { OpenConnection } from "../connections/connection";
import { Deadline } from "../connections/deadline";
import { CallFailure } from "../connections/failure";
import type { Outbound } from "../connections/outbound";
import { type HaltSource, Permit } from "../connections/permit";
import { type Reply, readReply } from "../connections/reply";
import { DEFAULT_HEADERS } from "../connections/request";

const TIMEOUT_MS = 15_000;
const MAX_REPLY_BYTES = 256 * 1024;

export interface ProviderDeps {
  outbound: Outbound;
  catalogs: HaltSource;
  clock: Clock;
}

/** The provider said no, and would say so again. Its message holds no secret. */
export class ProviderRefusal extends Error {}

/** The way to a connection's OAuth provider, for one piece of work: under the address rules, and with one deadline. */
export class Provider {
  private readonly deadline = new Deadline(TIMEOUT_MS);
  private readonly permit: Permit;

  /** A renewal serves many calls, so only the connection's halt stops it. Connecting is what ends such a halt. */
  constructor(
    readonly deps: ProviderDeps,
    mindId: string,
    readonly connection: OpenConnection,
    purpose: "renew" | "connect",
  ) {
    const passage = { tellsPeople: true, connection: purpose === "renew" ? connection.name : undefined };
    this.permit = new Permit(deps.catalogs, mindId, passage);
  }

  /** Follows no redirect, and sends none of the connection's headers. */
  async send(address: string | URL, init: { method?: string; headers?: unknown; body?: unknown } = {}): Promise<Reply> {
    const url = new URL(address);
    const headers = { ...DEFAULT_HEADERS, ...Object.fromEntries(new Headers(init.headers as Headers)) };
    const request = { method: init.method ?? "GET", url, headers, body: init.body?.toString() };
    const bounds = { deadline: this.deadline, permit: this.permit };
    const raw = await this.deps.outbound.exchange(url.host, request, bounds, MAX_REPLY_BYTES);
    return readReply(url.host, raw, MAX_REPLY_BYTES);
  }

  /** Whatever befell a request to the provider, the call that wanted the token was not made. */
  failure(error: unknown): unknown {
    if (!(error instanceof CallFailure) || error.result.error.code === "halted") return error;
    const { code, message } = error.result.error;
    return new CallFailure({
      kind: code === "address_refused" ? "failed" : "not_sent",
      error: {
        code: code === "address_refused" ? code : "oauth_failed",
        message: `"${this.connection.name}" got no OAuth token. ${message}`,
      },
    });
  }
}
