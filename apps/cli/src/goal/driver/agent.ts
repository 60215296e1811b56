import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { GoalDetail, GoalView } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { describeTimeout, runChild } from "../local/child";
import { Echo } from "./echo";
import { AgentOutput, addUsage } from "./output";
import { type Run, whileWorking } from "./run";

const PLACEHOLDER = /\{(prompt|prompt_file|model|role)\}/g;
/** A whole session can come as one line of JSON. */
const LONGEST_JSON = 32_000_000;

export interface Task extends Pick<GoalView, "role" | "model"> {
  prompt: string;
  step?: string;
  /** Makes it a review. */
  lens?: string;
}

export interface Answer extends Pick<AgentOutput, "said" | "metrics" | "steps"> {
  /** How its process failed, if it did, with the end of its error output. */
  failure: string | undefined;
}

/** Starts a fresh process for one task, and shows its output as it comes. Throws a UsageLimit if it met one. */
export async function ask(run: Run, goal: GoalDetail, { prompt, role, model, step, lens }: Task): Promise<Answer> {
  const folder = await mkdtemp(path.join(tmpdir(), "loopgate-prompt-"));
  const file = path.join(folder, "prompt.md");
  const env = {
    LOOPGATE_PROMPT_FILE: file,
    LOOPGATE_GOAL: goal.slug,
    LOOPGATE_PHASE: goal.phase,
    LOOPGATE_ROLE: role,
    LOOPGATE_MODEL: model ?? "",
    LOOPGATE_STEP: step ?? "",
    LOOPGATE_LENS: lens ?? "",
  };
  const values = { prompt, prompt_file: file, model: model ?? "", role };
  const filled = run.agent.map((word) => word.replace(PLACEHOLDER, (_all, name: keyof typeof values) => values[name]));
  const command = (lens && run.reviewer) || filled;
  const takes = (placeholder: string): boolean =>
    command === filled && run.agent.some((word) => word.includes(placeholder));
  if (!model && takes("{model}")) warn(`No model is routed to the role ${role}, so {model} is empty.`);
  // An agent that takes both would read the prompt twice.
  const input = takes("{prompt}") ? "" : prompt;
  const echo = new Echo(goal.runner ? goal.slug : run.stepsAtOnce > 1 ? step : undefined);
  const output = new AgentOutput(prompt, (line) => echo.show(line));
  const child = { input, env, longestLine: LONGEST_JSON, onLine: output.add.bind(output) };
  try {
    await writeFile(file, prompt);
    run.isChecked = false;
    const { code, timedOut } = await whileWorking(run, goal, (options) => runChild(command, { ...options, ...child }));
    const { said, metrics, steps, errorLines } = output;
    const hasFailed = code !== 0 || output.hasFailed;
    const limit = !timedOut && output.limitHit(hasFailed);
    if (limit) throw limit;
    run.spent ??= {};
    if (!hasFailed) return { failure: undefined, said, metrics, steps };
    const how = timedOut ? describeTimeout(run.timeoutMs) : code ? `exited with code ${code}.` : "reported an error.";
    warn(`The agent ${how}`);
    return { failure: [`The agent ${how}`, ...errorLines].join("\n"), said, metrics, steps };
  } finally {
    const { usage } = output;
    if ((usage.cost_usd ?? usage.tokens) !== undefined) run.spent = addUsage(run.spent ?? {}, usage);
    await rm(folder, { recursive: true, force: true });
  }
}

/** Call it after the turn's result is reported: the budget gate that it may open would refuse that. */
export async function reportUsage(run: Run, goal: GoalDetail): Promise<void> {
  const { spent } = run;
  run.spent = undefined;
  if (!spent) return;
  const isNews = spent.cost_usd === undefined && goal.budgets.max_spend_usd.limit !== null && !run.isUnmetered;
  run.isUnmetered = spent.cost_usd === undefined;
  if (isNews) {
    warn(
      `${goal.slug} has a spend budget, but the agent reports no cost, so the budget cannot hold. ` +
        'Use `claude -p --output-format json`, or print a line such as "USAGE: cost_usd=0.12".',
    );
  } else if ((spent.cost_usd ?? spent.tokens) === undefined) return;
  await run.link.move(goal, "record_executed", { kind: "usage", cost_usd: spent.cost_usd, tokens: spent.tokens ?? 0 });
}

/** Silence, and a process that failed, are no verdict. */
export function verdictOf({ failure, said }: Answer): { verdict: "pass" | "fail"; reason: string } | undefined {
  const [, word, reason] = /^\**(pass|fail)\b[\s*:.,–—-]*(.*)$/i.exec(said.VERDICT ?? "") ?? [];
  if (failure || !word) return undefined;
  return { verdict: word.toLowerCase() === "pass" ? "pass" : "fail", reason: reason || "No reason was given." };
}
