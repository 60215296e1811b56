import type { CallResult } from "@loopgate/engine";
import type { JsonObject, Rollout } from "@loopgate/spec";
import type { Database } from "../../platform/db/transaction";
import type { ConnectionDeps } from "../connections/attempt";
import type { MindCatalog } from "./mind-catalog";

/** The case that a call is made for. */
export interface CallOrigin {
  mindId: string;
  lineageId: string;
  loopId: string;
  caseId: string;
  ownerId: string;
  rollout: Rollout;
}

export interface CallDeps extends ConnectionDeps, Database {
  /** Goals lie above the catalog. */
  runGoal(invocation: Invocation): Promise<CallResult>;
}

/** One attempt of an action, with args that fit its schema. */
export interface Invocation {
  deps: CallDeps;
  catalog: MindCatalog;
  args: JsonObject;
  dryRun: boolean;
  idempotencyKey: string;
  timeoutMs: number;
  /** Null under `invoke_action`, outside any loop. */
  origin: (CallOrigin & { step: number; attempt: number }) | null;
}

/** It may throw a CallFailure. Its result must be fit to store. */
export type Performer = (invocation: Invocation) => Promise<CallResult>;
