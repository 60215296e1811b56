import { type DiskRoom, describeRoom } from "@loopgate/spec";
import type pg from "pg";
import { DISK_IS_FULL, type DiskSettings, isDiskFull, measureRoom, statusOfRoom } from "../../platform/db/disk";

interface Verdict {
  status: "ok" | "warn";
  detail: string;
}

// About 8 MB, in a table that only this session sees and that goes with the statement.
const TRIAL_WRITE = `CREATE TEMP TABLE trial ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 8000)`;

/** Throws if the disk is full. */
function judgeRoom(room: DiskRoom | null): Verdict {
  if (!room) {
    const wayOut = "Set LOOPGATE_DATABASE_DISK_GB to be warned before it fills.";
    return { status: "warn", detail: `It takes writes, but its free space cannot be seen from here. ${wayOut}` };
  }
  const status = statusOfRoom(room);
  if (status === "full") throw new Error(`${DISK_IS_FULL} ${describeRoom(room)}`);
  if (status === "ok") return { status: "ok", detail: describeRoom(room) };
  return { status: "warn", detail: `It is nearly full. ${describeRoom(room)} Free space on it, or enlarge it.` };
}

export async function checkDisk(client: pg.Client, settings: DiskSettings): Promise<Verdict> {
  const verdict = judgeRoom(await measureRoom(client, settings));
  await client.query(TRIAL_WRITE).catch((error: unknown) => {
    // A role that may make no temporary table says nothing about the disk.
    if (isDiskFull(error)) throw new Error(DISK_IS_FULL);
  });
  return verdict;
}
