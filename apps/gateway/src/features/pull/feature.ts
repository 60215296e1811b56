import type { Feature } from "../../platform/operations/feature";
import { claimCalls } from "./claim";
import type { Deps } from "./deps";
import { extendCall, finishPulledCall } from "./report";

export const pull: Feature<Deps> = {
  handlers: { claim_calls: claimCalls, extend_call: extendCall, finish_call: finishPulledCall },
};
