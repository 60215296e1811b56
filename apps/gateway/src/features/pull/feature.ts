import type { Feature } from "../../platform/operations/feature";
import { claimCalls } from "./claim";
import { extendCall, finishPulledCall } from "./report";

export const pull: Feature = {
  handlers: { claim_calls: claimCalls, extend_call: extendCall, finish_call: finishPulledCall },
};
