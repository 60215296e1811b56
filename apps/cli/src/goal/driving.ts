import { isRefusal, type Loopgate } from "@loopgate/sdk";
import { explainBadDuration, type GoalDetail, type GoalStart, type GoalView, parseDuration } from "@loopgate/spec";
import { connect } from "../account/connect";
import { exitCodes, Failure } from "../failure";
import { readText } from "../input";
import { show, warn } from "../terminal/output";
import { readBacklog } from "./backlog-file";
import { driveBacklog } from "./driver/backlog";
import { drive, requireProvable } from "./driver/drive";
import { bestRunNote } from "./driver/experiments";
import { Link } from "./driver/link";
import type { Orders } from "./driver/run";
import { requireProgram } from "./local/child";
import { rememberCommand } from "./local/consent";
import { untilInterrupted } from "./local/interruption";
import type { CheckOptions, DriveOptions, StartOptions } from "./options";
import { termsOf } from "./terms";

/** What was typed here needs no confirmation later. */
export function readCheckOptions({ check = [], timeout }: CheckOptions): Pick<Orders, "checks" | "timeoutMs"> {
  const timeoutMs = parseDuration(timeout);
  if (!timeoutMs) throw new Failure(`--timeout: ${explainBadDuration(timeout)}`, "usage");
  for (const command of check) rememberCommand(command);
  return { checks: check, timeoutMs };
}

function ordersOf(agent: string[], options: DriveOptions): Orders {
  const { measure, reviewer, wait } = options;
  if (agent[0] === undefined) throw new Failure("Give the agent's command after --, such as: -- claude -p", "usage");
  requireProgram(agent[0]);
  if (measure) rememberCommand(measure);
  return { ...readCheckOptions(options), agent, measure, reviewer, wait };
}

async function start(client: Loopgate, terms: GoalStart): Promise<GoalView> {
  const goal = await client.call("goal_start", terms).catch((error) => {
    if (!isRefusal(error, "name_taken")) throw error;
    const { slug } = error.problem;
    throw new Failure(
      `${slug} is open. Go on with \`loopgate goal resume ${slug} -- <agent>\`, or give another --slug.`,
    );
  });
  warn(`Started ${goal.slug}: ${goal.portal_url}`);
  return goal;
}

export async function runGoal(objective: string, agent: string[], options: StartOptions): Promise<void> {
  const [terms, orders] = [termsOf(objective, options), ordersOf(agent, options)];
  const client = await connect(options);
  await driveToEnd(client, await start(client, terms), orders, options);
}

export async function runBacklog(file: string, agent: string[], options: StartOptions): Promise<void> {
  const { title, objectives } = readBacklog(await readText(file));
  const items = objectives.map((objective) => ({ objective }));
  if (items.length === 0) throw new Failure(`${file} has no open item. Write one objective on each line.`, "usage");
  const terms = { ...termsOf(title ?? `Backlog ${file}`, options), items };
  const orders = agent.length > 0 ? ordersOf(agent, options) : void readCheckOptions(options);
  const client = await connect(options);
  const backlog = await start(client, terms);
  if (orders) await driveToEnd(client, backlog, orders, options);
  else show(options, backlog, ({ slug }) => `To work through it: loopgate goal resume ${slug} -- <agent>`);
}

export async function resumeGoal(name: string, agent: string[], options: DriveOptions): Promise<void> {
  const orders = ordersOf(agent, options);
  const client = await connect(options);
  const goal = await client.call("get_goal", { goal: name, full: true });
  if (goal.ended_at) return conclude(goal, options);
  if (goal.form === "simple") throw new Failure("A simple loop is counted through `loopgate mcp`, and not driven.");
  if (goal.form === "full") await requireProvable(orders, goal);
  // A sleep that has a wake is waited out, and so is a pause that this key may not lift.
  if (goal.paused || (goal.wait?.parked && !goal.gate)) {
    await client.call("act", { action: "goal_resume", item_id: goal.goal_id }).catch((error) => {
      if (!isRefusal(error, "person_required")) throw error;
    });
  }
  await driveToEnd(client, goal, orders, options);
}

function driveToEnd(client: Loopgate, goal: GoalView, orders: Orders, options: DriveOptions): Promise<void> {
  return untilInterrupted(async (signal) => {
    const run = { ...orders, link: new Link(client, signal), isChecked: false, waitsInARow: 0 };
    if (goal.form === "backlog") return conclude(await driveBacklog(run, goal.goal_id), options);
    await run.link.claim(goal.goal_id);
    conclude(await drive(run, goal.goal_id, ({ wait }) => orders.wait && !wait?.parked), options);
  });
}

function conclude(goal: GoalDetail, options: DriveOptions): void {
  const { slug, status } = goal;
  const hearsay = goal.criteria.find(({ tier, evidence }) => tier === 1 && evidence?.source === "reported");
  if (status === "done" && hearsay) {
    throw new Failure(
      `${slug} ended on an agent's word for ${hearsay.id}. Test that: \`loopgate goal verify ${slug}\``,
    );
  }
  show(options, goal, () => [
    `${slug} is ${status}: ${goal.portal_url}`,
    bestRunNote(goal),
    !goal.ended_at && `To drive it on: \`loopgate goal resume ${slug} -- <agent>\``,
  ]);
  if (status !== "done") process.exitCode = exitCodes[status === "cancelled" ? "failed" : "held"];
}
