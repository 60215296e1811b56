import type { Clock } from "../../platform/clock";
import type { Db } from "../../platform/db/database";

export interface Deps {
  db: Db;
  clock: Clock;
  settings: { retentionMs: number };
}
