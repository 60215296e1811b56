import type { Move } from "@loopgate/goals";
import type { GoalView } from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import type { Handlers } from "../../platform/operations/feature";
import { findGoal, type StoredGoal } from "../../runtime/goals/stored-goal";
import { claimItem } from "./backlog";
import { moveGoal } from "./change-goals";
import type { Context, Deps, Handler } from "./deps";
import { caughtUp } from "./timers";
import { goalView } from "./view";

export async function ownGoal(context: Context, name: string): Promise<StoredGoal> {
  const goal = await findGoal(context, context.principal.mindId, name);
  requireOwner(context.principal, goal.owner_id, "goal");
  return caughtUp(context, goal);
}

async function make(context: Context, name: string, move: Move): Promise<GoalView> {
  const { goal } = await moveGoal(context, await ownGoal(context, name), move, actorOf(context.principal));
  return goalView(context, goal);
}

/** Any key can say that it ran a check. These are the ones that an agent is not given. */
function vouches({ principal }: Context): boolean {
  return principal.kind === "person" || principal.grants.includes("run_goals");
}

export const moveHandlers: Handlers<Deps> = {
  goal_plan: ({ goal, ...body }, context) => make(context, goal, { type: "plan", ...body }),
  goal_advance: ({ goal, ...body }, context) => make(context, goal, { type: "advance", ...body }),
  goal_record: ({ goal, ...body }, context) => make(context, goal, { type: "record", ...body }),
  goal_record_executed: ({ goal, ...body }, context) =>
    make(context, goal, { type: "record", source: "executed", trusted: vouches(context), ...body }),
  goal_workspace: ({ goal, ...body }, context) =>
    make(context, goal, { type: "workspace", trusted: vouches(context), ...body }),
  goal_checkpoint: ({ goal, ...body }, context) => make(context, goal, { type: "checkpoint", ...body }),
  goal_decide: ({ goal, ...body }, context) => make(context, goal, { type: "decide", ...body }),
  goal_gate: ({ goal, ...body }, context) => make(context, goal, { type: "gate", ...body }),
  async goal_claim({ goal: name, session, machine }, context) {
    const goal = await ownGoal(context, name);
    const claim = { type: "claim", session, machine } as const;
    if (goal.state.backlog) return goalView(context, await claimItem(context, goal, claim));
    return goalView(context, (await moveGoal(context, goal, claim, actorOf(context.principal))).goal);
  },
};

export function goalAct(type: "pause" | "resume" | "drop" | "disprove"): Handler<"act"> {
  return async ({ item_id, note, session }, context) => {
    const found = await ownGoal(context, item_id);
    const { goal, changed } = await moveGoal(context, found, { type, note, session }, actorOf(context.principal));
    return { changed, goal: await goalView(context, goal) };
  };
}
