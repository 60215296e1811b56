import { actionUses, type Effect, type Program } from "@loopgate/spec";
import { useQueries } from "@tanstack/react-query";
import { gateway } from "../../api/client";

/** The effect of each action that a program calls. */
export function useEffects(program: Program): ReadonlyMap<string, Effect> {
  const ids = new Set(actionUses(program).map(({ action }) => action));
  const results = useQueries({
    queries: Array.from(ids, (id) => ({ queryKey: ["list_actions", "effect", id], queryFn: () => findEffect(id) })),
  });
  return new Map(results.flatMap(({ data }) => (data ? [data] : [])));
}

/** It searches, since a draft may name an action that does not exist. */
async function findEffect(id: string): Promise<[string, Effect] | null> {
  for await (const { action_id, effect } of gateway.list("list_actions", { search: id, limit: 200 })) {
    if (action_id === id) return [id, effect];
  }
  return null;
}
