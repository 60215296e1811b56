import type { Db } from "../../platform/db/database";

export interface Deps {
  db: Db;
}
