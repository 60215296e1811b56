import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import type { Loopgate } from "@loopgate/sdk";
import { problemsOf, runnerReportSchema } from "@loopgate/spec";
import { connect } from "../../account/connect";
import { Failure } from "../../failure";
import { oneLine, warn } from "../../terminal/output";
import { isOrphan } from "../driver/link";
import { neverAsk } from "../local/consent";
import { untilInterrupted } from "../local/interruption";
import { requireRepository, warnIfDirty } from "../local/worktree";
import type { ServeOptions } from "../options";
import { ordersOf } from "../orders";
import { Runner } from "./runner";

const FLAGS: Record<string, string> = { name: "--name", parallel: "--parallel" };

export async function serveGoals(agent: string[], options: ServeOptions): Promise<void> {
  const { name = hostname(), parallel = 1, acceptAgents = false, allowCheck = [], check = [] } = options;
  const settings = {
    name,
    parallel,
    accepts_agents: acceptAgents,
    allowed_checks: [...new Set([...allowCheck, ...check])],
  };
  const { error } = runnerReportSchema.partial().safeParse(settings);
  const [problem] = error ? problemsOf(error) : [];
  if (problem) throw new Failure(`${FLAGS[problem.path] ?? "--allow-check"}: ${problem.message}`, "usage");
  const orders = ordersOf(agent, { ...options, worktree: true, parallel: 1 });
  const here = realpathSync(".");
  await requireRepository(here);
  await warnIfDirty(here);
  neverAsk();
  const client = await connect(options);
  const { principal, person } = await client.call("orient");
  await requireFreeName(client, name, person.person_id);
  if (principal.kind === "agent" && !principal.grants.includes("run_goals")) {
    warn(
      "This key does not have the grant run_goals, so the goals that it drives end checked at best, and never proven.",
    );
  }
  warn(
    `The runner ${name} takes the goals of ${oneLine(person.email)} that name it, ${parallel} at a time, in ${here}.`,
  );
  const farewell = "Stopped. Its goals keep their places, and go on when the runner is started again.";
  await untilInterrupted((signal) => new Runner(client, settings, orders, signal).serve(), farewell);
}

/** Two of one name would take each other's goals. */
async function requireFreeName(client: Loopgate, name: string, personId: string): Promise<void> {
  for await (const { name: its, owner_id, online, session, machine, folder } of client.list("list_runners", {})) {
    if (its !== name || owner_id !== personId || !online) continue;
    if (isOrphan({ owner_session: session, owner_machine: machine })) return;
    throw new Failure(
      `A runner named ${name} is up in ${oneLine(`${folder} on ${machine}`)}. Stop it, or give another --name.`,
    );
  }
}
