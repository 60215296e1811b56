import { actionUses, type Effect, type Program } from "@loopgate/spec";
import { useQueries } from "@tanstack/react-query";
import { gateway } from "../../api/client";

/** The effect of each action that a program calls. It searches, since a draft may name one that does not exist. */
export function useEffects(program: Program): ReadonlyMap<string, Effect> {
  const ids = new Set(actionUses(program).map(({ action }) => action));
  const results = useQueries({
    queries: Array.from(ids, (search) => ({
      queryKey: ["list_actions", { search, limit: 200 }],
      queryFn: () => gateway.call("list_actions", { search, limit: 200 }),
    })),
  });
  return new Map(results.flatMap(({ data }) => data?.items ?? []).map(({ action_id, effect }) => [action_id, effect]));
}
