import type { Json } from "@loopgate/spec";
import type { OpenConnection } from "./connection";
import type { Deadline } from "./deadline";
import { type CallFailure, unanswered } from "./failure";
import type { Mask } from "./mask";

export interface Token {
  value: string;
  /** Tells one renewal from the next, since a provider may give the same value again. */
  serial: number;
  /** Of every secret of its grant. */
  mask: Mask;
}

export interface TokenRequest {
  mindId: string;
  connection: OpenConnection;
  /** Whether the call can wait for an admin, as a case's can. */
  canWait: boolean;
  /** One that the service has answered with 401. */
  refused?: Token | undefined;
}

export interface TokenSource {
  /** It may throw a CallFailure. */
  token(request: TokenRequest): Promise<Token>;
}

/** The OAuth tokens of one attempt. None is fetched until a request is sent. */
export class Bearer {
  private readonly used = new Set<Token>();
  private mayRenew = true;
  /** Grows with each token that is used. */
  readonly mask: Mask;

  constructor(
    private readonly source: TokenSource,
    private readonly request: TokenRequest,
    private readonly deadline: Deadline,
  ) {
    const masks = (): Mask[] => [...Array.from(this.used, ({ mask }) => mask), request.connection.mask];
    this.mask = {
      text: (text) => masks().reduce((masked, mask) => mask.text(masked), text),
      json: (value) => masks().reduce<Json>((masked, mask) => mask.json(masked), value),
    };
  }

  /** A service that answers 401 has not acted, so even a mutation may be repeated. That happens once in an attempt. */
  async authorize<Reply extends { status: number }>(
    send: (headers: { authorization: string }) => Promise<Reply>,
    refused?: Token,
  ): Promise<Reply> {
    const token = await this.deadline.race(this.source.token({ ...this.request, refused }), () => this.late());
    this.used.add(token);
    const reply = await send({ authorization: `Bearer ${token.value}` });
    if (reply.status !== 401 || !this.mayRenew) return reply;
    this.mayRenew = false;
    return this.authorize(send, token);
  }

  private late(): CallFailure {
    const message = `Nothing was sent: no OAuth token for "${this.request.connection.name}" came within the timeout.`;
    return unanswered(false, "timeout", message);
  }
}
