import path from "node:path";
import { explainBadDuration, MOST_STEPS, parseDuration } from "@loopgate/spec";
import { Failure } from "../failure";
import { requireProgram } from "./local/child";
import { allowForNow, rememberCommand } from "./local/consent";
import type { CheckOptions, DriveOptions } from "./options";

const TIMEOUT_MS = 3_600_000;

export interface CheckOrders {
  checks: string[];
  /** Commands by the id of the criterion that each proves. */
  checkFor: Record<string, string>;
  timeoutMs: number;
}

/** What the person typed. */
export interface Orders
  extends CheckOrders,
    Pick<DriveOptions, "measure" | "reviewer" | "plan" | "worktree" | "setup" | "mustFail"> {
  agent: string[];
  wait: boolean;
  protect: string[];
  stepsAtOnce: number;
}

/** What was typed here needs no confirmation later. */
export function checkOrdersOf({ check, checkFor, timeout }: CheckOptions, kept?: CheckOrders): CheckOrders {
  const timeoutMs = timeout === undefined ? (kept?.timeoutMs ?? TIMEOUT_MS) : parseDuration(timeout);
  if (!timeoutMs) throw new Failure(`--timeout: ${explainBadDuration(timeout ?? "")}`, "usage");
  for (const command of [...(check ?? []), ...Object.values(checkFor ?? {})]) rememberCommand(command);
  return { checks: check ?? kept?.checks ?? [], checkFor: { ...kept?.checkFor, ...checkFor }, timeoutMs };
}

/** `kept` are the orders that the goal was last driven with here. They stand where nothing new is typed. */
export function ordersOf(typedAgent: string[], options: DriveOptions, kept?: Orders): Orders {
  const [program, ...args] = typedAgent.length > 0 ? typedAgent : (kept?.agent ?? []);
  if (program === undefined) throw new Failure("Give the agent's command after --, such as: -- claude -p", "usage");
  requireProgram(program);
  if (options.measure) rememberCommand(options.measure);
  for (const command of options.allowCheck ?? []) allowForNow(command);
  const { parallel = kept?.stepsAtOnce ?? 1 } = options;
  const worktree = options.worktree ?? kept?.worktree;
  if (options.setup && !worktree) throw new Failure("--setup goes with --worktree.", "usage");
  return {
    ...checkOrdersOf(options, kept),
    // A worktree does not have a script that was never committed.
    agent: [program.includes("/") ? path.resolve(program) : program, ...args],
    measure: options.measure ?? kept?.measure,
    reviewer: options.reviewer ?? kept?.reviewer,
    wait: options.wait ?? (typedAgent.length > 0 || (kept?.wait ?? true)),
    protect: options.protect ?? kept?.protect ?? [],
    plan: options.plan ?? kept?.plan,
    stepsAtOnce: parallel === true ? MOST_STEPS : parallel,
    worktree,
    setup: options.setup ?? kept?.setup,
    mustFail: options.mustFail ?? kept?.mustFail,
  };
}
