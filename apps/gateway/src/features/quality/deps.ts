import type { ConnectionDeps } from "../../catalog/connections/attempt";
import type { CallRunner } from "../../runtime/calls/runner";
import type { SideCallDeps } from "../../runtime/halts/under-way";
import type { DueDeps } from "../../runtime/store/due";

export interface Deps extends DueDeps, ConnectionDeps, SideCallDeps {
  calls: CallRunner;
}
