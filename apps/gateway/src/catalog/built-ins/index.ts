import type { BuiltInId } from "@loopgate/spec";
import type { Performer } from "../actions/invocation";
import { httpGet, httpSend } from "./http";
import { memoryGet, memorySet } from "./memory";
import { notifySend } from "./notify";

/** What carries out each built-in action. */
export const builtInPerformers: Record<BuiltInId, Performer> = {
  "http.get": httpGet,
  "http.send": httpSend,
  "notify.send": notifySend,
  "memory.get": memoryGet,
  "memory.set": memorySet,
  "goal.run": (invocation) => invocation.deps.runGoal(invocation),
};
