import type { ConnectionKind } from "@loopgate/spec";
import { LRUCache } from "lru-cache";
import { People } from "../../platform/access/people";
import type { Db, Statement } from "../../platform/db/database";
import type { Database } from "../../platform/db/transaction";
import { transact } from "../../platform/db/transaction";
import type { Secrets } from "../../platform/secrets";
import type { Connection } from "../connections/connection";
import { toConnection } from "../connections/connection";
import { connectionKinds } from "../connections/kinds";
import { Halts } from "../halts/halts";
import { builtIns } from "./action";
import { loadActions, refreshRows } from "./kept-rows";
import { type MindCatalog, MOST_ACTION_BYTES, toMindCatalog } from "./mind-catalog";

const MINDS_KEPT = 2000;
const BYTES_KEPT = 2 * MOST_ACTION_BYTES;

const catalogVersion: Statement = { name: "catalog_version", text: "SELECT catalog_version FROM minds WHERE id = $1" };

/** This process's copies of the Minds' catalogs. */
export class Catalogs {
  private readonly newest = new LRUCache<string, MindCatalog>({
    max: MINDS_KEPT,
    maxSize: BYTES_KEPT,
    // The cache would not take one that is larger than itself, which an earlier release may have stored.
    sizeCalculation: ({ actionBytes }) => Math.min(actionBytes, MOST_ACTION_BYTES) + 1,
  });
  private readonly loading = new Map<string, Promise<MindCatalog>>();
  /** On the monotonic clock: a catalog has every change that was committed before this. */
  private readonly confirmedAt = new WeakMap<MindCatalog, number>();
  private readonly refreshing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly secrets: Secrets,
  ) {}

  /** Has every change that was committed before the call. It takes a connection, so never call it in a transaction. */
  async current(mindId: string): Promise<MindCatalog> {
    const askedAt = performance.now();
    const { rows } = await this.database.pool.query<{ catalog_version: number }>({
      ...catalogVersion,
      values: [mindId],
    });
    const version = rows[0]?.catalog_version ?? 0;
    let catalog = this.newest.get(mindId);
    // A load that was already under way may be older than the version just read.
    while (!catalog || catalog.version < version) catalog = await this.load(mindId);
    return this.confirm(catalog, askedAt);
  }

  /** `askedAt` is from just before the statement that read the version was sent. */
  cached(mindId: string, version: number, askedAt: number): MindCatalog | undefined {
    const catalog = this.newest.get(mindId);
    return catalog?.version === version ? this.confirm(catalog, askedAt) : undefined;
  }

  /** The catalog, if it is known to have every change that is older than `withinMs`. */
  recent(mindId: string, withinMs: number): MindCatalog | undefined {
    const catalog = this.newest.get(mindId);
    const at = catalog && this.confirmedAt.get(catalog);
    return at !== undefined && performance.now() - at < withinMs ? catalog : undefined;
  }

  /** Like `current`, but those who ask together share a statement. */
  refresh(mindId: string): Promise<unknown> {
    const refreshing =
      this.refreshing.get(mindId) ?? this.current(mindId).finally(() => this.refreshing.delete(mindId));
    this.refreshing.set(mindId, refreshing);
    return refreshing;
  }

  private confirm(catalog: MindCatalog, askedAt: number): MindCatalog {
    this.confirmedAt.set(catalog, Math.max(askedAt, this.confirmedAt.get(catalog) ?? askedAt));
    return catalog;
  }

  private load(mindId: string): Promise<MindCatalog> {
    const loading =
      this.loading.get(mindId) ??
      transact(this.database, ({ db }) => readCatalog(db, mindId, this.secrets, this.newest.get(mindId)?.rows), {
        snapshot: true,
      })
        .then((catalog) => {
          this.newest.set(mindId, catalog);
          return catalog;
        })
        .finally(() => this.loading.delete(mindId));
    this.loading.set(mindId, loading);
    return loading;
  }
}

async function readCatalog(
  db: Db,
  mindId: string,
  secrets: Secrets,
  before?: MindCatalog["rows"],
): Promise<MindCatalog> {
  const ofMind = { where: { mind_id: mindId }, orderBy: { id: "desc" } } as const;
  const mind = await db.mind.findUniqueOrThrow({ where: { id: mindId }, select: { catalog_version: true } });
  const loadConnections = async (ids: string[]): Promise<Connection[]> => {
    const found = await db.connection.findMany({ ...ofMind, where: { id: { in: ids } } });
    return found.map((row) => toConnection(row, secrets, connectionKinds[row.kind as ConnectionKind]));
  };
  const rows = {
    actions: await refreshRows(db, mindId, "actions", before?.actions, (ids) => loadActions(db, ids)),
    connections: await refreshRows(db, mindId, "connections", before?.connections, loadConnections),
  };
  const actions = [...rows.actions.values(), ...builtIns];
  const roles = await db.modelRole.findMany(ofMind);
  return toMindCatalog({
    mindId,
    version: mind.catalog_version,
    actions: new Map(actions.map((action) => [action.action_id, action])),
    actionBytes: actions.reduce((sum, { bytes = 0 }) => sum + bytes, 0),
    connections: new Map(Array.from(rows.connections.values(), (connection) => [connection.view.name, connection])),
    rows,
    notifies: (await db.notificationChannels.count({ where: { mind_id: mindId } })) > 0,
    halts: await Halts.read(db, mindId),
    people: await People.read(db, mindId),
    models: Object.fromEntries(roles.map(({ role, routes }) => [role, routes])),
  });
}
