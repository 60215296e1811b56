import { setTimeout as pause } from "node:timers/promises";
import type pg from "pg";
import { reasonOf } from "../../platform/reason";
import { Cluster } from "./cluster";

const DATABASE = "loopgate";
const RESTART_PAUSE_MS = 1000;

/**
 * The database in the data folder. Whichever process holds an advisory lock in it is its keeper, who restarts it when
 * it dies and stops it at the end. The lock goes with a crashed keeper, so the next process takes the server back.
 */
export class PrivateDatabase {
  readonly url: string;
  private readonly cluster: Cluster;
  private lockHolder: pg.Client | undefined;
  private restarting: Promise<void> | undefined;
  private closing = false;

  constructor(folder: string) {
    if (process.platform === "win32") {
      throw new Error("The private database needs Linux or macOS. Use WSL, or set DATABASE_URL and LOOPGATE_SECRET.");
    }
    this.cluster = new Cluster(folder);
    this.url = this.cluster.url(DATABASE);
  }

  /** False when another process keeps it, and this one is a guest. */
  get isKeeper(): boolean {
    return this.lockHolder !== undefined;
  }

  async open(): Promise<void> {
    const client = await this.cluster.connect();
    // The short wait lets the session of a keeper that has just been killed come to its end.
    const locked = await client.query("SET LOCAL lock_timeout = 500; SELECT pg_advisory_lock(hashtext('keeper'))").then(
      () => true,
      () => false,
    );
    if (!locked) return client.end();
    this.lockHolder = client;
    client.once("end", () => {
      this.lockHolder = undefined;
      this.restarting = this.restart();
    });
    const found = await client.query("SELECT FROM pg_database WHERE datname = $1", [DATABASE]);
    if (found.rowCount === 0) await client.query(`CREATE DATABASE ${DATABASE}`);
  }

  async close(): Promise<void> {
    this.closing = true;
    await this.restarting;
    if (this.isKeeper) await this.cluster.stop();
    this.cluster.release();
  }

  private async restart(): Promise<void> {
    if (!this.closing) console.error("The private database stopped, and is being started again.");
    while (!this.closing && !this.isKeeper) {
      await this.open().catch((error: unknown) => {
        console.error(reasonOf(error));
        return pause(RESTART_PAUSE_MS);
      });
    }
  }
}
