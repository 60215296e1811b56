import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { type Changes, describeChanges, type GoalDetail, type GoalFolder } from "@loopgate/spec";
import { Failure } from "../../failure";
import { warn } from "../../terminal/output";
import { runChild } from "../local/child";
import { askGit } from "../local/git";
import { saveMemo } from "../local/memo";
import { Snapshots } from "../local/snapshot";
import { commitMessage, commitWork, openWorktree } from "../local/worktree";
import { type Run, whileWorking } from "./run";

export async function workspaceOf(folder: string): Promise<GoalFolder["workspace"]> {
  return { machine: hostname(), folder, branch: (await askGit(folder, "branch", "--show-current")) || undefined };
}

/** Readies the folder that the work is done in, notes how it was found, and tells the gateway where it is. */
export async function enterFolder(run: Run, goal: GoalDetail): Promise<void> {
  const { memo } = run;
  if (memo.worktree ? !(memo.worktree.isReady && existsSync(memo.folder)) : run.worktree) await makeWorktree(run, goal);
  if (!memo.start) {
    const snapshots = await Snapshots.of(memo);
    const tree = await snapshots.begin().catch((error) => unlessNeeded(run, error));
    const hasBegun = goal.baselines.some(({ source }) => source === "executed") || goal.frozen;
    saveMemo(memo, { start: { tree: tree ?? "", partial: hasBegun && (goal.workspace !== null || hasWork(goal)) } });
    for (const glob of run.protect) {
      if (!(await snapshots.matches(glob))) warn(`--protect ${glob} matches no file in ${memo.folder}.`);
    }
  }
  await run.link.move(goal, "workspace", { workspace: await whereItIs(run) });
}

/** `goal` must have its history. */
export function hasWork({ history, fixes }: GoalDetail): boolean {
  return fixes.length > 0 || Boolean(history?.plans.some(({ steps }) => steps.some(({ results }) => results.length)));
}

async function whereItIs({ memo: { folder, worktree } }: Run): Promise<GoalFolder["workspace"]> {
  return worktree ? { machine: hostname(), folder, branch: worktree.branch } : workspaceOf(folder);
}

async function makeWorktree(run: Run, goal: GoalDetail): Promise<void> {
  const { memo, setup } = run;
  const worktree = await openWorktree(memo, goal.slug);
  warn(`${goal.slug} is worked on in ${memo.folder}, on the branch ${worktree.branch}.`);
  const ending = setup && (await whileWorking(run, goal, (options) => runChild(setup, options)));
  if (ending && ending.code !== 0) throw new Failure(`--setup exited with code ${ending.code}:\n${ending.excerpt}`);
  saveMemo(memo, { worktree: { ...worktree, isReady: true } });
}

/** A goal can go on unwatched, with a gap in its proof, unless it is to be committed or has files to guard. */
function unlessNeeded({ memo, protect }: Run, error: unknown): undefined {
  if (memo.worktree || protect.length > 0 || !(error instanceof Failure)) throw error;
  warn(`What changes in the folder cannot be recorded. ${error.message}`);
  return undefined;
}

async function snapshot(run: Run): Promise<string | undefined> {
  if (!run.memo.start?.tree) return undefined;
  return (await Snapshots.of(run.memo)).take().catch((error) => unlessNeeded(run, error));
}

/** What the checks themselves write, such as a cache, is not the agent's work. */
export async function noteSettled(run: Run): Promise<void> {
  const { start } = run.memo;
  if (start && !start.settled) saveMemo(run.memo, { start: { ...start, settled: await snapshot(run) } });
}

/** Records what has changed since the start, and gives its diff. With `commit`, a worktree's goes on its branch. */
export async function reportChanges(run: Run, goal: GoalDetail, { commit = false } = {}): Promise<Changes | undefined> {
  const { memo, protect, link } = run;
  const { start, worktree } = memo;
  const taken = await snapshot(run);
  if (!start || !taken) return undefined;
  const tree = taken === start.settled ? start.tree : taken;
  const compared = await (await Snapshots.of(memo))
    .compare(start.tree, tree, protect)
    .catch((error) => unlessNeeded(run, error));
  if (!compared) return undefined;
  const changes = { ...compared, partial: start.partial };
  const made = commit && worktree ? await commitWork(memo, worktree, tree, commitMessage(goal)) : undefined;
  if (commit) warn(`${goal.slug}: ${describeChanges(changes)}.`);
  // Code leaves the machine only for a person who is to review it.
  const diff = changes.needs_review || goal.human_review ? changes.diff : undefined;
  const workspace = { ...(await whereItIs(run)), commit: made };
  await link.move(goal, "workspace", { workspace, changes: { ...changes, diff } });
  return changes;
}
