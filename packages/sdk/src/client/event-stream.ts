import { EventSourceParserStream } from "eventsource-parser/stream";
import { isTransient } from "./errors";
import { backoffMs, pause } from "./pause";
import type { HttpRequest } from "./request";
import type { Transport } from "./transport";

export interface StreamOptions {
  /** Aborting it ends the iteration, with no error. */
  signal?: AbortSignal | undefined;
  /** Told `true` each time the stream opens, and `false` when it drops or cannot be opened. */
  onConnection?: ((isOpen: boolean) => void) | undefined;
}

/** Follows a stream of server-sent events for ever, taking it up where it broke off. Only a refusal is thrown. */
export async function* followStream<Event>(
  transport: Transport,
  request: HttpRequest,
  { signal, onConnection }: StreamOptions,
): AsyncGenerator<Event, void> {
  const headers: Record<string, string> = { accept: "text/event-stream" };
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    signal?.addEventListener("abort", hangUp);
    try {
      const body = await transport.stream({ ...request, headers }, connection.signal);
      failures = 0;
      onConnection?.(true);
      // A reader, because Safari cannot iterate a stream.
      const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        if (next.value.id) headers["last-event-id"] = next.value.id;
        if (next.value.data && (next.value.event ?? "message") === "message") yield JSON.parse(next.value.data);
      }
    } catch (cause) {
      if (signal?.aborted) return;
      const error = transport.explain(cause, signal);
      if (!isTransient(error)) throw error;
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    onConnection?.(false);
    await pause(backoffMs(failures), signal).catch(() => undefined);
  }
}
