import type { CallResult } from "@loopgate/engine";
import { actionTraitsOf, type BuiltInId } from "@loopgate/spec";
import type { Invocation, Performer } from "../actions/invocation";
import { fail } from "../connections/failure";
import { graphql } from "./graphql";
import { httpGet, httpSend } from "./http";
import { memoryAdd, memoryClaim, memoryGet, memorySet } from "./memory";
import { notifySend } from "./notify";
import { sqlExecute, sqlQuery } from "./sql";

/** What carries out each built-in action. */
const performers: Record<BuiltInId, Performer> = {
  "http.get": httpGet,
  "http.send": httpSend,
  "graphql.query": graphql,
  "graphql.mutate": graphql,
  "sql.query": sqlQuery,
  "sql.execute": sqlExecute,
  "notify.send": notifySend,
  "memory.get": memoryGet,
  "memory.set": memorySet,
  "memory.add": memoryAdd,
  "memory.claim": memoryClaim,
  "goal.run": (invocation) => invocation.deps.runGoal(invocation),
};

export async function performBuiltIn(id: BuiltInId, invocation: Invocation): Promise<CallResult> {
  for (const [arg, problem] of Object.entries(actionTraitsOf(id).argProblems?.(invocation.args) ?? {})) {
    if (problem) throw fail("invalid_args", `Nothing was sent, because of "${arg}". ${problem}`);
  }
  return performers[id](invocation);
}
