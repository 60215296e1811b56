import type { InputOf, OperationName, OutputOf, Page } from "@loopgate/spec";
import { followStream, type StreamOptions } from "./event-stream";
import { newIdempotencyKey, toRequest } from "./request";
import { type ClientOptions, type SendOptions, Transport } from "./transport";

export interface CallOptions extends SendOptions {
  /**
   * For a POST. By default each call gets its own; give one to make a repeat safe across runs of your program.
   * With `null` none is sent, and the call is never retried.
   */
  idempotencyKey?: string | null | undefined;
}

/** The operations that answer in pages. */
export type ListName = { [Name in OperationName]: OutputOf<Name> extends Page<unknown> ? Name : never }[OperationName];
export type ItemOf<Name extends OperationName> = OutputOf<Name> extends { items: (infer Item)[] } ? Item : never;

/** The input may be left out when none of its fields is required. */
type Arguments<Name extends OperationName, Options> =
  Record<string, never> extends InputOf<Name>
    ? [input?: InputOf<Name>, options?: Options]
    : [input: InputOf<Name>, options?: Options];

export type GatewayEvent = ItemOf<"list_events">;

/** A client of one gateway, for Node and for browsers. */
export class Loopgate {
  readonly #transport: Transport;

  constructor(options: ClientOptions = {}) {
    this.#transport = new Transport(options);
  }

  get url(): string {
    return this.#transport.url;
  }

  /** Performs an operation. Throws a `RefusalError` for a no, and an `UnreachableError` for no answer. */
  call<Name extends OperationName>(name: Name, ...rest: Arguments<Name, CallOptions>): Promise<OutputOf<Name>>;
  call<Name extends OperationName>(name: Name, input: InputOf<Name>, options?: CallOptions): Promise<OutputOf<Name>>;
  async call(name: OperationName, input: object = {}, options: CallOptions = {}): Promise<unknown> {
    const request = toRequest(name, input);
    if (request.method !== "POST") return this.#transport.json(request, options);
    const { idempotencyKey = newIdempotencyKey() } = options;
    if (idempotencyKey === null) return this.#transport.json(request, { ...options, retries: 0 });
    return this.#transport.json({ ...request, headers: { "idempotency-key": idempotencyKey } }, options);
  }

  /** Every item of a list. Pages, of `limit` items each, are fetched as they are needed. */
  list<Name extends ListName>(name: Name, ...rest: Arguments<Name, SendOptions>): AsyncGenerator<ItemOf<Name>, void>;
  async *list(name: ListName, input: object = {}, options: SendOptions = {}): AsyncGenerator<unknown, void> {
    for (let request = toRequest(name, input); ; ) {
      const page = (await this.#transport.json(request, options)) as Page<unknown>;
      yield* page.items;
      if (!page.next_cursor) return;
      request = toRequest(name, { ...input, cursor: page.next_cursor });
    }
  }

  /** Events as they happen. It reconnects by itself, and goes on from the last event that it saw. */
  events(
    filter: Omit<InputOf<"list_events">, "limit" | "cursor"> = {},
    options: StreamOptions = {},
  ): AsyncGenerator<GatewayEvent, void> {
    return followStream(this.#transport, toRequest("list_events", filter), options);
  }
}
