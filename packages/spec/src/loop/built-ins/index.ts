import type { BuiltInAction, BuiltInDescriptor } from "./descriptor";
import { goalRun } from "./goal";
import { graphqlMutate, graphqlQuery } from "./graphql";
import { httpGet, httpSend } from "./http";
import { memoryAdd, memoryClaim, memoryGet, memorySet } from "./memory";
import { notifySend } from "./notify";
import { sqlExecute, sqlQuery } from "./sql";

export { pageLimits } from "./http";
export { memoryLimits } from "./memory";
export type { BuiltInAction };

/** The actions that every Mind has. The gateway has a table with these keys. */
const builtIns = {
  "http.get": httpGet,
  "http.send": httpSend,
  "graphql.query": graphqlQuery,
  "graphql.mutate": graphqlMutate,
  "sql.query": sqlQuery,
  "sql.execute": sqlExecute,
  "notify.send": notifySend,
  "memory.get": memoryGet,
  "memory.set": memorySet,
  "memory.add": memoryAdd,
  "memory.claim": memoryClaim,
  "goal.run": goalRun,
};

export type BuiltInId = keyof typeof builtIns;

export const builtInActions: readonly BuiltInAction[] = Object.entries(builtIns).map(([action_id, { listing }]) => ({
  action_id,
  ...listing,
}));

export function isBuiltIn(action: string): action is BuiltInId {
  return Object.hasOwn(builtIns, action);
}

/** The descriptor of a built-in. Every other action has no traits. */
export function actionTraitsOf(action: string): Partial<BuiltInDescriptor> {
  return isBuiltIn(action) ? builtIns[action] : {};
}
