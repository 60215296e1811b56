import type { Catalog, Json } from "@loopgate/spec";

/** Where a call of an action would go. */
export interface Target {
  /** Names it in a loop's `approved_targets`: the action's id, and for a built-in also the connection. */
  key: string;
  /** Changes when its effect, schema or address does, and with nothing else. */
  fingerprint: string;
  /** What it shares a cap on calls with: the connection's name, or the action's id if it has none. */
  lane: string;
  /** Whether an outside worker fetches the call. */
  pulled: boolean;
}

/** A Mind's actions, connections and model roles at one `catalog_version`. It never changes. */
export interface MindCatalog extends Catalog {
  mindId: string;
  version: number;
  /** Also answers for an action or connection that is gone, with a fingerprint of its own. */
  target(actionId: string, args: Json): Target;
}
