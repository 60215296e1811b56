import { createHash } from "node:crypto";
import {
  actionTraitsOf,
  type Catalog,
  canonicalJson,
  isJsonObject,
  type Json,
  quote,
  Refusal,
  stringifyJson,
  suggest,
} from "@loopgate/spec";
import type { People } from "../../platform/access/people";
import type { Connection } from "../connections/connection";
import type { Halts } from "../halts/halts";
import type { Action } from "./action";
import type { KeptRows } from "./kept-rows";

/** Where a call of an action would go. */
interface Target {
  /** Names it in a loop's `approved_targets`: the action's id, and for a built-in also the connection. */
  key: string;
  /** Changes when its effect, schema or address does, and with nothing else. */
  fingerprint: string;
  /** What it shares a cap on calls with: the connection's name, or the action's id if it has none. */
  lane: string;
  /** Whether an outside worker fetches the call. */
  pulled: boolean;
}

/** A Mind's actions, connections, model roles, halts and people at one `catalog_version`. It never changes. */
export interface MindCatalog extends Catalog {
  mindId: string;
  version: number;
  /** Newest first. */
  actions: ReadonlyMap<string, Action>;
  connections: ReadonlyMap<string, Connection>;
  /** Of all the schemas and descriptions. */
  actionBytes: number;
  /** The next version takes over those that have not changed. */
  rows: { actions: KeptRows<Action>; connections: KeptRows<Connection> };
  /** Whether any connection carries its notifications. */
  notifies: boolean;
  halts: Halts;
  people: People;
  /** Also answers for an action or connection that is gone, with a fingerprint of its own. */
  target(actionId: string, args: Json): Target;
}

export function toMindCatalog(contents: Omit<MindCatalog, "target">): MindCatalog {
  const known = new Map<string, Target>();
  return {
    ...contents,
    target(actionId, args) {
      const named = actionTraitsOf(actionId).connections && isJsonObject(args) ? args.connection : undefined;
      const key = typeof named === "string" ? `${actionId} ${named}` : actionId;
      const remembered = known.get(key);
      if (remembered) return remembered;

      const action = contents.actions.get(actionId);
      const name = typeof named === "string" ? named : (action?.connection ?? undefined);
      const connection = name === undefined ? undefined : contents.connections.get(name);
      const fingerprint = fingerprintOf(action, connection);
      const target = { key, fingerprint, lane: name ?? actionId, pulled: action?.source === "pulled" };
      // A name that stands for nothing may be anything at all, and is not worth its memory.
      if (action && (name === undefined || connection)) known.set(key, target);
      return target;
    },
  };
}

/** What a Target's `key` names. */
export function useOfTarget(key: string): { action: string; connection: string | undefined } {
  const [action = "", connection] = key.split(" ");
  return { action, connection };
}

// An action outlives the catalogs that hold it, and its schema may be large.
const lastFingerprints = new WeakMap<Action, { address: string | null; fingerprint: string }>();

function fingerprintOf(action: Action | undefined, connection: Connection | undefined): string {
  if (!action) return "gone";
  const path = actionTraitsOf(action.action_id).usesGraphqlPath ? ` ${connection?.graphqlPath}` : "";
  const address = connection ? connection.addressHash + path : null;
  const last = lastFingerprints.get(action);
  if (last?.address === address) return last.fingerprint;
  // A release that adds a field to a built-in must not pause every loop.
  const schema = action.source === "built_in" ? null : action.args_schema;
  const facts = [action.effect, schema, action.binding, address];
  const fingerprint = createHash("sha256").update(canonicalJson(facts)).digest("base64url").slice(0, 22);
  lastFingerprints.set(action, { address, fingerprint });
  return fingerprint;
}

/** Every process holds a Mind's actions in memory. */
export const MOST_ACTION_BYTES = 64 * 1024 * 1024;

export function bytesOfOffer({ args_schema, description }: Pick<Action, "args_schema" | "description">): number {
  return Buffer.byteLength(stringifyJson(args_schema) + description);
}

/** A change that adds nothing is always allowed. */
export function requireRoomForActions(catalog: MindCatalog, offers: { action_id: string; bytes: number }[]): void {
  const added = offers.reduce(
    (sum, { action_id, bytes }) => sum + bytes - (catalog.actions.get(action_id)?.bytes ?? 0),
    0,
  );
  if (added <= 0 || catalog.actionBytes + added <= MOST_ACTION_BYTES) return;
  const detail =
    "The schemas and descriptions of a Mind's actions may take 64 MiB in all. Add fewer, or delete some first.";
  throw new Refusal("too_large", detail);
}

export function actionIn({ actions }: MindCatalog, actionId: string): Action {
  const action = actions.get(actionId);
  if (action) return action;
  throw new Refusal("not_found", `There is no action ${quote(actionId)}. ${suggest(actionId, actions.keys())}`);
}
