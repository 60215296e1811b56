import { type Origin, type Outlook, viewOf } from "@loopgate/goals";
import { type GoalView, routesOf } from "@loopgate/spec";
import type { Halt } from "../../catalog/halts/halts";
import { SCRIPTED_MODEL } from "../../catalog/models/scripted";
import type { StoredGoal } from "../../runtime/goals/stored-goal";
import type { Deps } from "./deps";
import { shownUnder } from "./halted";

/** It reads the catalog, so never call it in a transaction. */
export async function outlookOf(
  { catalogs, clock, settings }: Deps,
  mindId: string,
): Promise<Outlook & { halt: Halt | undefined }> {
  const catalog = await catalogs.current(mindId);
  return {
    halt: catalog.halts.ofMind,
    now: clock.now(),
    publicUrl: settings.publicUrl,
    modelOf: (role) => routesOf(catalog, role).find(({ model }) => model !== SCRIPTED_MODEL)?.model ?? null,
  };
}

export async function goalView(deps: Deps, goal: StoredGoal): Promise<GoalView> {
  const outlook = await outlookOf(deps, goal.mind_id);
  return viewOf(shownUnder(outlook.halt, goal.state), outlook);
}

export function originOf(goal: StoredGoal, person: { email: string; name: string }): Origin {
  const { state, owner_id, parent_id, case_id, updated_at } = goal;
  const { started_at, ended_at } = state;
  const owner = { owner: person.email, owner_id, owner_name: person.name };
  return { ...owner, parent_id, case_id, started_at, updated_at: updated_at.toISOString(), ended_at };
}
