import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { stringifyJson } from "@loopgate/spec";
import type { EventFilter } from "../../features/events/filter";
import { matches } from "../../features/events/filter";
import { shownTo } from "../../features/events/view";
import type { Principal } from "../../platform/access/principal";
import type { Round } from "./feed";
import { formatPosition, type Position, type Snapshot } from "./position";

const HEARTBEAT_MS = 15_000;
const STALLED_READER_MS = 30_000;

/** One reader's connection, and how far it has come. */
export class Reader {
  private readonly ended = new AbortController();
  private readonly heartbeat = setInterval(() => this.response.write(this.bookmark()), HEARTBEAT_MS);

  constructor(
    private readonly response: ServerResponse,
    private position: Position,
    private readonly filter: EventFilter,
  ) {
    response.write(": connected\n\n");
    response.on("close", () => this.end());
    if (response.destroyed) this.end();
  }

  get isOpen(): boolean {
    return !this.ended.signal.aborted;
  }

  async catchUp(round: Round, snapshot: Snapshot, principal: Principal): Promise<void> {
    while (this.isOpen && (this.position.reading || this.position.seen !== snapshot)) {
      const { seen, reading = { snapshot, seq: "0" } } = this.position;
      const { items: events, next_cursor } = await round.read(seen, reading.snapshot, reading.seq);
      const after = (seq: string): Position => ({ seen, reading: { snapshot: reading.snapshot, seq } });
      const text = events
        .filter((event) => matches(event, this.filter))
        .map((event) => shownTo(principal, event))
        .map((event) => `id: ${formatPosition(after(event.event_id))}\ndata: ${stringifyJson(event)}\n\n`);
      this.position = next_cursor ? after(next_cursor) : { seen: reading.snapshot };
      if (text.length > 0 && this.isOpen && !this.response.write(text.join(""))) await this.awaitDrain();
    }
  }

  end(): void {
    if (!this.isOpen) return;
    this.ended.abort();
    clearInterval(this.heartbeat);
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end(this.bookmark());
  }

  /** Lets a reader that has had no event yet resume from here. */
  private bookmark(): string {
    return `: heartbeat\nid: ${formatPosition(this.position)}\n\n`;
  }

  private async awaitDrain(): Promise<void> {
    const timer = setTimeout(() => this.end(), STALLED_READER_MS);
    await once(this.response, "drain", { signal: this.ended.signal }).catch(() => this.end());
    clearTimeout(timer);
  }
}
