import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type GoalDetail, type GoalView, shorten } from "@loopgate/spec";
import { warn } from "../../terminal/output";
import { type Metrics, noteMetric } from "../local/checks";
import { describeTimeout, runChild } from "../local/child";
import { Echo } from "./echo";
import { type Run, whileWorking } from "./run";

const PLACEHOLDER = /\{(prompt|prompt_file)\}/g;
/** Models like to put such a line in bold, or in backticks. */
const SIGN = /^[*`]*(BLOCKED|WAIT|HYPOTHESIS|VERDICT)\**:\**\s*(.*?)[*`]*$/;
const SAID_LENGTH = 1000;
const ERROR_LINES = 4;

export interface Task extends Pick<GoalView, "role" | "model"> {
  prompt: string;
  /** Makes it a review. */
  lens?: string;
}

export interface Answer {
  /** How its process failed, if it did, with the end of its error output. */
  failure: string | undefined;
  metrics: Metrics;
  /** Its last line, and the last of each sign. */
  said: Partial<Record<"last" | "BLOCKED" | "WAIT" | "HYPOTHESIS" | "VERDICT", string>>;
}

/** Starts a fresh process for one task, and shows its output as it comes. */
export async function ask(run: Run, goal: GoalDetail, { prompt, role, model, lens }: Task): Promise<Answer> {
  const folder = await mkdtemp(path.join(tmpdir(), "loopgate-prompt-"));
  const file = path.join(folder, "prompt.md");
  const env = {
    LOOPGATE_PROMPT_FILE: file,
    LOOPGATE_GOAL: goal.slug,
    LOOPGATE_PHASE: goal.phase,
    LOOPGATE_ROLE: role,
    LOOPGATE_MODEL: model ?? "",
    LOOPGATE_LENS: lens ?? "",
  };
  const filled = run.agent.map((word) =>
    word.replace(PLACEHOLDER, (_all, name) => (name === "prompt" ? prompt : file)),
  );
  const command = (lens && run.reviewer) || filled;
  // An agent that takes both would read the prompt twice.
  const input = command === filled && run.agent.some((word) => word.includes("{prompt}")) ? "" : prompt;
  const said: Answer["said"] = {};
  const metrics: Metrics = new Map();
  const echo = new Echo();
  let errorLines: string[] = [];
  const promptLines = new Set(prompt.split("\n").map((line) => line.trim()));
  const onLine = (raw: string, stream: string): void => {
    echo.show(raw);
    const line = raw.trim();
    if (stream === "stderr" && line) errorLines = [...errorLines, shorten(line, 200)].slice(-ERROR_LINES);
    // Some agents echo their prompt, which is not them speaking.
    if (stream !== "stdout" || promptLines.has(line)) return;
    const [, sign, text] = SIGN.exec(line) ?? [];
    noteMetric(metrics, line);
    if (line) said.last = shorten(line, SAID_LENGTH);
    if (text) said[sign as keyof Answer["said"]] = shorten(text, SAID_LENGTH);
  };
  try {
    await writeFile(file, prompt);
    run.isChecked = false;
    const ending = await whileWorking(run, goal, (options) => runChild(command, { ...options, input, env, onLine }));
    const how = ending.timedOut ? describeTimeout(run.timeoutMs) : `exited with code ${ending.code}.`;
    if (ending.code === 0) return { failure: undefined, said, metrics };
    warn(`The agent ${how}`);
    return { failure: [`The agent ${how}`, ...errorLines].join("\n"), said, metrics };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Silence, and a process that failed, are no verdict. */
export function verdictOf({ failure, said }: Answer): { verdict: "pass" | "fail"; reason: string } | undefined {
  const [, word, reason] = /^\**(pass|fail)\b[\s*:.,–—-]*(.*)$/i.exec(said.VERDICT ?? "") ?? [];
  if (failure || !word) return undefined;
  return { verdict: word.toLowerCase() === "pass" ? "pass" : "fail", reason: reason || "No reason was given." };
}
