import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { slugOf } from "@loopgate/goals";
import { isRefusal, type Loopgate } from "@loopgate/sdk";
import type { GoalDetail, GoalStart, GoalView } from "@loopgate/spec";
import { connect } from "../account/connect";
import { exitCodes, Failure } from "../failure";
import { readText } from "../input";
import { oneLine, show, warn } from "../terminal/output";
import { readBacklog } from "./backlog-file";
import { driveBacklog } from "./driver/backlog";
import { drive, requireProvable } from "./driver/drive";
import { bestRunNote } from "./driver/experiments";
import { workspaceOf } from "./driver/folder";
import { Link } from "./driver/link";
import { requireCriteriaFor } from "./local/checks";
import { untilInterrupted } from "./local/interruption";
import { memosHere, readMemo, takeUp } from "./local/memo";
import { forget, freeBranch, requireRepository, warnIfDirty } from "./local/worktree";
import type { DriveOptions, StartOptions } from "./options";
import { checkOrdersOf, type Orders, ordersOf } from "./orders";
import { termsOf } from "./terms";
import { describeEnd, describeUse } from "./views";

async function start(client: Loopgate, terms: GoalStart, orders: Orders | undefined): Promise<GoalView> {
  const here = realpathSync(".");
  if (orders?.worktree) {
    await requireRepository(here);
    await warnIfDirty(here);
    if (!terms.items) await freeBranch(here, terms.slug ?? slugOf(terms.objective));
  }
  const workspace = orders && !orders.worktree ? await workspaceOf(here) : undefined;
  const goal = await client.call("goal_start", { ...terms, workspace }).catch((error) => {
    if (!isRefusal(error, "name_taken")) throw error;
    const { slug } = error.problem;
    throw new Failure(
      `${slug} is open. Go on with \`loopgate goal resume ${slug} -- <agent>\`, or give another --slug.`,
    );
  });
  const earlier = goal.follows?.goals.map(({ slug }) => slug);
  warn(`Started ${goal.slug}: ${goal.portal_url}`, earlier && `It follows ${earlier.join(", ")}.`);
  return goal;
}

export async function runGoal(objective: string, agent: string[], options: StartOptions): Promise<void> {
  const [terms, orders] = [termsOf(objective, options), ordersOf(agent, options)];
  const client = await connect(options);
  await driveToEnd(client, await start(client, terms, orders), orders, options);
}

export async function runBacklog(file: string, agent: string[], options: StartOptions): Promise<void> {
  const { title, objectives } = readBacklog(await readText(file));
  const items = objectives.map((objective) => ({ objective }));
  if (items.length === 0) throw new Failure(`${file} has no open item. Write one objective on each line.`, "usage");
  const terms = { ...termsOf(title ?? `Backlog ${file}`, options), items };
  const orders = agent.length > 0 ? ordersOf(agent, options) : void checkOrdersOf(options);
  const client = await connect(options);
  const backlog = await start(client, terms, orders);
  if (orders) await driveToEnd(client, backlog, orders, options);
  else show(options, backlog, ({ slug }) => `To work through it: loopgate goal resume ${slug} -- <agent>`);
}

/** The newest open goal that was driven from here. A backlog stands for its items, and a runner sees to its own. */
async function goalOfThisFolder(client: Loopgate): Promise<GoalDetail> {
  const open: GoalDetail[] = [];
  for (const { goal_id } of memosHere().filter(({ runner }) => !runner)) {
    // It may be another gateway's.
    const goal = await client.call("get_goal", { goal: goal_id, full: true }).catch((error) => {
      if (!isRefusal(error, "not_found")) throw error;
    });
    if (goal?.ended_at) await forget(goal);
    else if (goal) open.push(goal);
  }
  const [goal, ...others] = open.filter(({ parent_id }) => !open.some(({ goal_id }) => goal_id === parent_id));
  if (!goal)
    throw new Failure("No open goal was driven from this folder. Name one: see `loopgate goal status`.", "usage");
  warn(`Resuming ${goal.slug}.`, others.length > 0 && `Also open here: ${others.map(({ slug }) => slug).join(", ")}.`);
  return goal;
}

export async function resumeGoal(name: string | undefined, agent: string[], options: DriveOptions): Promise<void> {
  const client = await connect(options);
  const goal = name ? await client.call("get_goal", { goal: name, full: true }) : await goalOfThisFolder(client);
  if (goal.ended_at) {
    await forget(goal);
    return conclude(goal, options);
  }
  const memo = readMemo(goal.goal_id);
  const orders = ordersOf(agent, options, memo?.orders);
  if (goal.form === "simple") throw new Failure("A simple loop is counted through `loopgate mcp`, and not driven.");
  requireCriteriaFor(options.checkFor, goal.criteria);
  if (goal.form === "full") await requireProvable(orders, goal);
  const { workspace } = goal;
  const here = realpathSync(".");
  if (workspace && memo?.origin !== here && (workspace.machine !== hostname() || workspace.folder !== here)) {
    const where = memo?.worktree ? "It goes on there." : `It goes on in ${here}, without what was changed there.`;
    warn(
      `${goal.slug} was begun in another folder: ${oneLine(`${workspace.folder} on ${workspace.machine}`)}. ${where}`,
    );
  }
  // A sleep that has a wake is waited out, and so is a pause that this key may not lift.
  if (goal.paused || (goal.wait?.parked && !goal.gate)) {
    await client.call("act", { action: "goal_resume", item_id: goal.goal_id }).catch((error) => {
      if (!isRefusal(error, "person_required")) throw error;
    });
  }
  await driveToEnd(client, goal, orders, options);
}

function driveToEnd(client: Loopgate, goal: GoalView, orders: Orders, options: DriveOptions): Promise<void> {
  takeUp(goal.goal_id, orders);
  return untilInterrupted(async (signal) => {
    const link = new Link(client, signal);
    if (goal.form === "backlog") return conclude(await driveBacklog(link, orders, goal.goal_id), options);
    await link.claim(goal.goal_id);
    conclude(await drive(link, orders, goal.goal_id, ({ wait }) => orders.wait && !wait?.parked), options);
  });
}

function conclude(goal: GoalDetail, options: DriveOptions): void {
  const { slug, status } = goal;
  const hearsay = goal.criteria.find(
    ({ tier, check, evidence }) => tier === 1 && check && evidence?.source === "reported",
  );
  if (status === "done" && hearsay) {
    throw new Failure(
      `${slug} is done (${goal.proof}), on an agent's word for ${hearsay.id}. Test that: \`loopgate goal verify ${slug}\``,
    );
  }
  show(options, goal, () => [
    bestRunNote(goal),
    goal.form === "full" && describeUse(goal),
    !goal.ended_at &&
      `To drive it on: \`loopgate goal resume\` in this folder, or \`loopgate goal resume ${slug} -- <agent>\``,
    ...describeEnd(goal),
  ]);
  if (status !== "done") process.exitCode = exitCodes[status === "cancelled" ? "failed" : "held"];
}
