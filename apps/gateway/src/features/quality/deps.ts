import type { ConnectionDeps } from "../../catalog/connections/attempt";
import type { Leases } from "../../platform/db/leases";
import type { CallRunner } from "../../runtime/calls/runner";
import type { DueDeps } from "../../runtime/store/due";

export interface Deps extends DueDeps, ConnectionDeps {
  calls: CallRunner;
  leases: Leases;
}
