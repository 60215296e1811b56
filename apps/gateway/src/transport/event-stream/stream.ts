import type { OutgoingHttpHeaders } from "node:http";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { EventFilter } from "../../features/events/filter";
import type { AuthenticationDeps } from "../../platform/access/authenticate";
import { credentialOf } from "../../platform/access/authenticate";
import type { Credential } from "../../platform/access/credentials";
import type { Principal } from "../../platform/access/principal";
import type { Background } from "../../platform/background";
import type { Db } from "../../platform/db/database";
import { isOutage } from "../../platform/db/outage";
import type { Signals } from "../../platform/signals/signals";
import { Feed } from "./feed";
import { adoptRestoredEvents, startingPosition, takeSnapshot } from "./position";
import { Reader } from "./reader";

export interface StreamDeps extends AuthenticationDeps {
  db: Db;
  signals: Signals;
  background: Background;
}

const HEADERS = { "content-type": "text/event-stream; charset=utf-8", connection: "close", "x-accel-buffering": "no" };

export function wantsEventStream(request: FastifyRequest): boolean {
  return request.method === "GET" && /text\/event-stream/i.test(request.headers.accept ?? "");
}

/** The live streams of this process. */
export class EventStreams {
  private readonly feeds = new Map<string, Feed>();
  private readonly open = new Set<Reader>();

  constructor(private readonly deps: StreamDeps) {
    deps.background.draining.addEventListener("abort", () => {
      for (const reader of this.open) reader.end();
      for (const feed of this.feeds.values()) feed.signal();
    });
  }

  /** For a caller and a filter that `list_events` has accepted. */
  async serve(request: FastifyRequest, reply: FastifyReply, { mindId }: Principal, filter: EventFilter): Promise<void> {
    const { db, background } = this.deps;
    if (!this.feeds.has(mindId)) await adoptRestoredEvents(db, mindId);
    const position = startingPosition(request.headers["last-event-id"]?.toString(), await takeSnapshot(db));
    reply.hijack().raw.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    const reader = new Reader(reply.raw, position, filter);
    if (background.draining.aborted) reader.end();
    else background.run(this.follow(reader, mindId, credentialOf(this.deps.settings, request)));
  }

  private async follow(reader: Reader, mindId: string, credential: Credential): Promise<void> {
    const feed = this.feeds.get(mindId) ?? new Feed(this.deps, mindId);
    this.feeds.set(mindId, feed);
    this.open.add(reader);
    feed.streams += 1;
    try {
      for (let round = await feed.next(undefined); reader.isOpen; round = await feed.next(round)) {
        const snapshot = await round.snapshot;
        // After the snapshot, so that nothing written after a revocation is sent.
        const principal = await this.deps.credentials.find(credential);
        if (!principal) break;
        await reader.catchUp(round, snapshot, principal);
        if (!reader.isOpen) break;
      }
    } catch (error) {
      // The reader reconnects, and goes on from where it was.
      if (!isOutage(error)) throw error;
    } finally {
      reader.end();
      this.open.delete(reader);
      feed.streams -= 1;
      if (feed.streams === 0 && this.feeds.delete(mindId)) feed.close();
    }
  }
}
