import type { DiskRoom, DiskStatus } from "@loopgate/spec";
import type pg from "pg";
import type { Logger } from "pino";
import type { Clock } from "../clock";
import { DISK_IS_FULL, type DiskSettings, isDiskFull, measureRoom, roomAt, statusOfRoom } from "./disk";

/** Small writes go on fitting into a full disk's files, so one that succeeds proves nothing. */
const REMEMBERED_MS = 60_000;

/** What this process knows of the database's disk. */
export class DiskWatch {
  /** When the server last said that it was full, if measuring did not show it. */
  private refusedAt: number | undefined;
  private logged: DiskStatus = "ok";

  constructor(private readonly deps: { pool: pg.Pool; clock: Clock; log: Logger; settings: DiskSettings }) {
    const { pool, clock } = deps;
    // A server that cannot write its log tells one connection why, and then drops them all.
    pool.on("connect", ({ connection }) =>
      connection.on("errorMessage", (error: unknown) => {
        if (!isDiskFull(error)) return;
        if (!this.looksFull()) this.refusedAt = clock.now();
        this.logChange("full", null);
      }),
    );
    // So it is forgotten only once the server answers again.
    pool.on("acquire", () => {
      if (this.refusedAt !== undefined && clock.now() > this.refusedAt + REMEMBERED_MS) this.refusedAt = undefined;
    });
  }

  /** It asks the database nothing, so it can explain an outage. */
  isFull(): boolean {
    return this.refusedAt !== undefined || this.looksFull();
  }

  async look(): Promise<{ status: DiskStatus; room: DiskRoom | null }> {
    const room = await measureRoom(this.deps.pool, this.deps.settings);
    const status = this.refusedAt === undefined ? statusOfRoom(room) : "full";
    this.logChange(status, room);
    return { status, room };
  }

  private looksFull(): boolean {
    return statusOfRoom(roomAt(this.deps.settings.databaseFolder)) === "full";
  }

  private logChange(status: DiskStatus, room: DiskRoom | null): void {
    const { log } = this.deps;
    if (status === this.logged) return;
    if (status === "full") log.error({ ...room }, DISK_IS_FULL);
    else if (status === "low") log.warn({ ...room }, "the database's disk is nearly full");
    else if (this.logged === "full") log.info({ ...room }, "the database's disk has room again");
    this.logged = status;
  }
}
