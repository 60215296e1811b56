import type { Db } from "../../platform/db/database";
import type { Threads } from "../../platform/threads/task";

export interface Deps {
  threads: Threads;
  db: Db;
}
