import { statfsSync } from "node:fs";
import type { DiskRoom, DiskStatus } from "@loopgate/spec";
import type pg from "pg";

const MB = 1_000_000;
/** Postgres writes its log in files of 16 MiB, and stops when it cannot make the next. */
const FULL_BELOW = 20 * MB;
/** A tenth, within these bounds. */
const LOW_BELOW = { least: 100 * MB, most: 20_000 * MB };

export const DISK_IS_FULL =
  "The database's disk is full, so nothing can be stored. Whoever runs this gateway must free space on it or enlarge it.";

export interface DiskSettings {
  /** Where the private database is. */
  databaseFolder?: string | undefined;
  /** What the operator says of a disk that this machine cannot see. */
  databaseDiskBytes: number | undefined;
}

// The setting is shown only to roles that may read it.
const LOCAL_FOLDER = `SELECT setting FROM pg_settings WHERE name = 'data_directory'
  AND coalesce(inet_server_addr() << '127.0.0.0/8' OR inet_server_addr() = '::1', true)`;

export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isCoded = "code" in error && (error.code === "53100" || error.code === "ENOSPC");
  return (
    isCoded || /\b53100\b|No space left on device|Disk quota exceeded/.test(error.message) || isDiskFull(error.cause)
  );
}

export function roomAt(folder: string | undefined): DiskRoom | null {
  if (folder === undefined) return null;
  try {
    const { bavail, blocks, bsize } = statfsSync(folder);
    // A server that was handed its folder open names it by a path under /proc, which is no disk.
    return blocks === 0 ? null : { free_bytes: bavail * bsize, total_bytes: blocks * bsize };
  } catch {
    return null;
  }
}

/** Postgres cannot tell its free space. Null if it is on another machine, and nobody has said how large its disk is. */
export async function measureRoom(database: pg.Pool | pg.Client, settings: DiskSettings): Promise<DiskRoom | null> {
  const { databaseFolder, databaseDiskBytes: total_bytes } = settings;
  if (total_bytes === undefined) {
    return roomAt(databaseFolder ?? (await database.query(LOCAL_FOLDER)).rows[0]?.setting);
  }
  const { rows } = await database.query("SELECT pg_database_size(current_database()) AS used");
  return { free_bytes: Math.max(0, total_bytes - Number(rows[0].used)), total_bytes };
}

export function statusOfRoom(room: DiskRoom | null): DiskStatus {
  if (!room) return "unknown";
  if (room.free_bytes < FULL_BELOW) return "full";
  const low = Math.min(Math.max(room.total_bytes / 10, LOW_BELOW.least), LOW_BELOW.most);
  return room.free_bytes < low ? "low" : "ok";
}
