import type { JsonObject } from "../json";
import type { ConnectionKind } from "./connections";
import type { Effect, Effort, ModelRole } from "./vocabulary";

export interface CatalogAction {
  action_id: string;
  description: string;
  effect: Effect;
  args_schema: JsonObject;
  idempotent: boolean;
  cost_usd: number;
  /** The one that it always goes over. A built-in names its own in its args. */
  connection?: string | null;
}

export interface ModelRoute {
  connection: string;
  model: string;
  input_usd_per_mtok: number;
  output_usd_per_mtok: number;
  effort?: Effort | undefined;
  max_output_tokens?: number | undefined;
}

/** What a Mind's loops can call. */
export interface Catalog {
  actions: ReadonlyMap<string, CatalogAction>;
  connections: ReadonlyMap<string, { kind: ConnectionKind; graphqlPath?: string | null }>;
  models: Partial<Record<ModelRole, readonly ModelRoute[]>>;
}

/** Whom a Mind's loops can ask. Emails are in lower case. */
export interface Directory {
  emails: ReadonlySet<string>;
  teams: ReadonlySet<string>;
}

/** A role with no routes of its own uses `fast`'s. */
export function routesOf(catalog: Pick<Catalog, "models">, role: ModelRole): readonly ModelRoute[] {
  const own = catalog.models[role];
  return own?.length ? own : (catalog.models.fast ?? []);
}
