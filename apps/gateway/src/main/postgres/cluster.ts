import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import pg from "pg";
import { DISK_IS_FULL, roomAt, statusOfRoom } from "../../platform/db/disk";
import { type Binaries, newestServer, serverOfMajor } from "./binaries";
import { handOver, type ServerUser, serverUser, spawnOnFolder } from "./server-user";
import { type SocketFolder, socketFolder } from "./socket";

const POLL_MS = 25;
const LOCK_FILE_GRACE_MS = 2000;
// After a crash, the dead server's children hold its memory until they notice.
const START_ATTEMPTS = 10;
const STOP_MS = 30_000;
const STARTING_OR_STOPPING = "57P03";

const INITDB = [
  "--username=loopgate",
  "--auth-local=trust",
  "--auth-host=scram-sha-256",
  "--encoding=UTF8",
  "--locale=C",
  `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
  "--data-checksums",
];

const SETTINGS = {
  // No port is open: the only way in is a socket inside the server's folder, which only its owner may enter.
  listen_addresses: "",
  unix_socket_directories: ".",
  unix_socket_permissions: "0700",
  port: "5432",
  cluster_name: "loopgate",
  fsync: "on",
  synchronous_commit: "on",
  full_page_writes: "on",
  shared_buffers: "256MB",
  max_wal_size: "2GB",
  random_page_cost: "1.1",
  // Cases and cards are updated often, and dead rows slow the partial indexes that the sweeps read.
  autovacuum_naptime: "15s",
  autovacuum_vacuum_scale_factor: "0.02",
  autovacuum_vacuum_cost_limit: "1000",
  // The log holds no statements and no values.
  log_error_verbosity: "terse",
  log_min_error_statement: "panic",
  log_checkpoints: "off",
};

/** A PostgreSQL server and its folder. The server outlives a crash of this process, and any process can find it. */
export class Cluster {
  private readonly settings: typeof SETTINGS;
  private readonly user: ServerUser | undefined;
  private readonly socket: SocketFolder;
  private readonly logFile: string;

  constructor(
    private readonly folder: string,
    settings: Record<string, string> = {},
  ) {
    this.settings = { ...SETTINGS, ...settings };
    this.user = serverUser(folder);
    this.socket = socketFolder(folder);
    this.logFile = `${folder}.log`;
  }

  url(database: string): string {
    return `postgresql://loopgate@localhost:${this.settings.port}/${database}?host=${this.socket.path}&sslmode=disable`;
  }

  /** Makes the folder and starts the server, as far as that is still to do. */
  async connect(): Promise<pg.Client> {
    if (!existsSync(this.folder)) await this.initialize();
    let server: ChildProcess | undefined;
    let silentSince = performance.now();
    for (let attempts = 0; ; await pause(POLL_MS)) {
      const answer = await this.tryConnect();
      if (answer instanceof pg.Client) return answer;
      if (answer === "busy" || (server && server.exitCode === null && server.signalCode === null)) {
        silentSince = performance.now();
        continue;
      }
      if (this.signal(0)) {
        if (performance.now() - silentSince < LOCK_FILE_GRACE_MS) continue;
        // The id in the lock files has passed to some other process, and Postgres would take that for a server.
        const lockFiles = ["postmaster.pid", `.s.PGSQL.${this.settings.port}.lock`];
        for (const name of lockFiles) rmSync(path.join(this.folder, name), { force: true });
      }
      if (attempts === START_ATTEMPTS) throw this.failure("did not start");
      await pause(attempts++ * 100);
      const settings = Object.entries(this.settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
      server = await this.spawn(serverOfMajor(this.major(), this.user), "postgres", settings, this.folder);
      server.unref();
    }
  }

  /** Ends every session, writes a checkpoint, and waits until the server is gone. */
  async stop(): Promise<void> {
    const pid = this.pid();
    const deadline = performance.now() + STOP_MS;
    this.signal("SIGINT");
    while (this.pid() === pid && this.signal(0)) {
      if (performance.now() > deadline) throw this.failure("did not stop");
      await pause(POLL_MS);
    }
  }

  /** After this, `url` may lead nowhere. */
  release(): void {
    this.socket.release();
  }

  private major(): number {
    const file = path.join(this.folder, "PG_VERSION");
    if (existsSync(file)) return Number.parseInt(readFileSync(file, "utf8"), 10);
    throw new Error(`${this.folder} holds no database that this user can open. Check LOOPGATE_DATA_DIR and its owner.`);
  }

  // Made beside its place and then moved, so that an interrupted or racing first start leaves no half of a database.
  private async initialize(): Promise<void> {
    const binaries = await newestServer(this.user);
    const draft = mkdtempSync(`${this.folder}-draft-`);
    try {
      const [code] = await once(await this.spawn(binaries, "initdb", INITDB, draft), "exit");
      if (code !== 0) throw this.failure("could not make its folder");
      if (!existsSync(this.folder)) renameSync(draft, this.folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  private async spawn(binaries: Binaries, command: string, args: string[], folder: string): Promise<ChildProcess> {
    handOver(folder, this.user);
    const log = openSync(this.logFile, "a", 0o600);
    try {
      const child = spawnOnFolder(path.join(binaries.folder, command), args, { folder, user: this.user, log });
      await once(child, "spawn");
      return child;
    } finally {
      closeSync(log);
    }
  }

  private async tryConnect(): Promise<pg.Client | "busy" | "absent"> {
    const client = new pg.Client({ connectionString: this.url("postgres"), connectionTimeoutMillis: 30_000 });
    client.on("error", () => undefined);
    try {
      await client.connect();
      return client;
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (code === "ENOENT" || code === "ECONNREFUSED") return "absent";
      const isPassing = [STARTING_OR_STOPPING, "57P01", "ECONNRESET", "EPIPE"].includes(code);
      if (isPassing || message.includes("terminated unexpectedly")) return "busy";
      throw new Error(`Cannot reach the database in ${this.folder}: ${message}. Run as the user who made it.`);
    }
  }

  private pid(): number | undefined {
    try {
      const pid = Number.parseInt(readFileSync(path.join(this.folder, "postmaster.pid"), "utf8"), 10);
      return pid > 0 ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  private signal(signal: NodeJS.Signals | 0): boolean {
    const pid = this.pid();
    try {
      return pid !== undefined && process.kill(pid, signal);
    } catch {
      return false;
    }
  }

  private failure(what: string): Error {
    // The log is on the same disk, so it may have had no room to say so.
    const isFull = statusOfRoom(roomAt(path.dirname(this.folder))) === "full";
    if (isFull) return new Error(`The private PostgreSQL ${what}. ${DISK_IS_FULL} Its folder is ${this.folder}.`);
    const tail = readFileSync(this.logFile, "utf8").trim().split("\n").slice(-4).join("\n");
    return new Error(`The private PostgreSQL ${what}. The end of ${this.logFile}:\n${tail}`);
  }
}
