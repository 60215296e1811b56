import type { Db } from "../../platform/db/database";
import type { Caller } from "../../platform/operations/feature";
import type { Site } from "../../platform/site";

export interface Deps {
  db: Db;
  settings: Site;
}

export type Context = Caller & Deps;
