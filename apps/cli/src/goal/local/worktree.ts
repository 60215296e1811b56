import { existsSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { type GoalHead, shorten } from "@loopgate/spec";
import { Failure } from "../../failure";
import { warn } from "../../terminal/output";
import { askGit, commitTree, git } from "./git";
import { folderOf, type Memo, readMemo, removeMemo, saveMemo, type Worktree } from "./memo";
import { Snapshots } from "./snapshot";

let turn: Promise<unknown> = Promise.resolve();

/** Git trips over a worktree that is half made, so one is added or removed at a time. */
function inTurn(folder: string, ...args: string[]): Promise<string> {
  const work = (): Promise<string> => git(folder, args);
  const mine = turn.then(work, work);
  turn = mine;
  return mine;
}

function tipOf(folder: string, branch: string): Promise<string | undefined> {
  return askGit(folder, "rev-parse", "--verify", "--quiet", `refs/heads/${branch}`);
}

export async function requireRepository(folder: string): Promise<void> {
  if ((await askGit(folder, "rev-parse", "--is-inside-work-tree")) !== "true") {
    throw new Failure(`${folder} is not in a git repository, and each goal needs a worktree. Go to one.`, "usage");
  }
  if (!(await askGit(folder, "rev-parse", "--verify", "HEAD"))) {
    throw new Failure(`The repository in ${folder} has no commit for a branch to start from. Make one.`, "usage");
  }
}

export async function warnIfDirty(folder: string): Promise<void> {
  if (!(await askGit(folder, "--no-optional-locks", "status", "--porcelain"))) return;
  warn(`${folder} has uncommitted changes. They stay as they are, and goals start from its last commit, without them.`);
}

export async function freeBranch(folder: string, slug: string): Promise<string> {
  const branch = `loopgate/${slug}`;
  if ((await askGit(folder, "check-ref-format", `refs/heads/${branch}`)) === undefined) {
    throw new Failure(`Git does not take ${branch} as the name of a branch. Give the goal another slug.`);
  }
  if (!(await tipOf(folder, branch))) return branch;
  throw new Failure(
    `The branch ${branch} already exists in ${folder}, and was left as it is. ` +
      "Rename or delete it, and any worktree that has it, or give the goal another slug.",
  );
}

/** Makes the goal's worktree, or finishes one that a crash left half made. The caller marks it ready. */
export async function openWorktree(memo: Memo, slug: string): Promise<Worktree> {
  const { origin } = memo;
  await requireRepository(origin);
  const worktree = memo.worktree ?? {
    path: path.join(folderOf(memo.goal_id), "tree", slug),
    branch: await freeBranch(origin, slug),
    base: await git(origin, ["rev-parse", "HEAD"]),
    isReady: false,
  };
  const folder = path.resolve(worktree.path, await git(origin, ["rev-parse", "--show-prefix"]));
  // Saved first: it is how the next driver knows that the branch is this goal's.
  saveMemo(memo, { worktree: { ...worktree, isReady: false }, folder, ...(!memo.worktree && { start: undefined }) });
  await removeWorktree(origin, worktree);
  const from = (await tipOf(origin, worktree.branch))
    ? [worktree.path, worktree.branch]
    : ["-b", worktree.branch, worktree.path, worktree.base];
  await inTurn(origin, "worktree", "add", "--quiet", ...from);
  mkdirSync(folder, { recursive: true });
  return worktree;
}

async function removeWorktree(origin: string, worktree: Worktree): Promise<void> {
  rmSync(worktree.path, { recursive: true, force: true });
  // It fails for one that git does not know. Pruning would also take the user's own that are out of reach.
  await inTurn(origin, "worktree", "remove", "--force", "--force", worktree.path).catch(() => undefined);
}

/** Puts a tree on the goal's branch, after any commits that the agent made there. Gives the branch's last commit. */
export async function commitWork(
  { folder }: Memo,
  { branch, base }: Worktree,
  tree: string,
  message: string,
): Promise<string> {
  const tip = (await tipOf(folder, branch)) ?? base;
  const isThere = (await git(folder, ["rev-parse", `${tip}^{tree}`])) === tree;
  const commit = isThere ? tip : await commitTree(folder, tree, tip, message);
  await git(folder, ["update-ref", `refs/heads/${branch}`, commit]);
  await askGit(folder, "reset", "--quiet");
  return commit;
}

export function commitMessage({ objective, slug }: GoalHead, lead = ""): string {
  return `${lead}${shorten(objective.split("\n")[0] ?? slug, 72)}\n\nLoopgate-Goal: ${slug}`;
}

/** Clears away what this machine kept of an ended goal. Work that is not on its branch yet is put there first. */
export async function forget(goal: GoalHead): Promise<void> {
  const memo = readMemo(goal.goal_id);
  if (!memo) return;
  const { worktree, origin } = memo;
  if (worktree) {
    const { branch, base, isReady } = worktree;
    const isCommitted = goal.status === "done" && goal.workspace?.commit;
    if (isReady && !isCommitted && memo.start?.tree && existsSync(worktree.path)) {
      const tree = await (await Snapshots.of(memo)).take();
      const isUntouched = tree === memo.start.tree || tree === memo.start.settled;
      if (!isUntouched) await commitWork(memo, worktree, tree, commitMessage(goal, "Unfinished: "));
    }
    // A removal that is cut short must not pass for work that deleted files.
    saveMemo(memo, { worktree: { ...worktree, isReady: false } });
    await removeWorktree(origin, worktree);
    const tip = isCommitted ? undefined : await tipOf(origin, branch);
    if (tip === base) await inTurn(origin, "branch", "--delete", "--force", branch);
    else if (tip) warn(`What was done for ${goal.slug} is on the branch ${branch}.`);
  }
  removeMemo(memo);
}
