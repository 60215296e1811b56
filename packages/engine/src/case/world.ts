import type { Catalog, Charge, Json, Mandate, Quota, Rollout } from "@loopgate/spec";
import type { CallRequest } from "./commands";

/** All that a transition may know beyond its case. The caller reads it under the lineage's lock. */
export interface World {
  now: number;
  /** The loop's rollout now. A mutation runs only if this and the case's own are both active. */
  rollout: Rollout;
  catalog: Catalog;
  /** What the lineage has spent and reserved in the UTC day of `now`, before this transition. */
  spentTodayMicros: number;
  openEscalations: number;
  /** How a call of this action with these args would be made now. */
  target(actionId: string, args: Json): CallTarget;
  /** The id of a halt that is over this call or, with none given, over all of the loop's. */
  haltOver?(request?: CallRequest): string | undefined;
  newCardId(): string;
  /** Pays for running the case on. Taking the event itself is paid from whatever quota is running. */
  quota?: Quota;
  mandate?: MandateInForce | undefined;
}

export interface MandateInForce {
  terms: Mandate;
  /** False once the action's effect, schema or address is not what it was when the mandate was put. */
  isAsPut(actionId: string, args: Json): boolean;
  /** How much of a charge's limit is used, in decimal, before this transition. */
  used(rollout: Rollout, charge: Charge): string;
  /** False if `used` cannot be relied on for this charge of an active case until the next transition. */
  knows(charge: Charge): boolean;
}

export interface CallTarget {
  /** Changes when the action's effect, schema or address does. An approved card covers only the one it showed. */
  fingerprint: string;
  /** False when the action has changed since the owner approved the loop. */
  approved: boolean;
  /** An outside worker fetches the call, so it may never be taken: the node's timeout also bounds that wait. */
  pulled: boolean;
}
