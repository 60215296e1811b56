import { parseJson } from "@loopgate/spec";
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
      for await (const { id, data } of messagesOf(body)) {
        if (id) headers["last-event-id"] = id;
        if (data) yield parseJson(data);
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

/**
 * Reads what the gateway writes: messages of at most one `id` and one `data` line. Not eventsource-parser, which drops
 * a message that has only an id, and that is how a quiet stream learns where to resume.
 */
async function* messagesOf(body: NonNullable<Response["body"]>): AsyncGenerator<{ id?: string; data?: string }, void> {
  // A reader, because Safari cannot iterate a stream.
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const messages = (unfinished + next.value).split("\n\n");
    unfinished = messages.pop() ?? "";
    for (const message of messages) {
      const lines = message.split("\n");
      const field = (start: string): string | undefined =>
        lines.find((line) => line.startsWith(start))?.slice(start.length);
      yield { id: field("id: "), data: field("data: ") };
    }
  }
}
