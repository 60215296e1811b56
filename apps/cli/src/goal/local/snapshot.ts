import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { type Changes, MOST_PATHS } from "@loopgate/spec";
import { Failure } from "../../failure";
import { askGit, commitTree, git } from "./git";
import { folderOf, type Memo } from "./memo";
import { plainText } from "./transcript";

const MOST_NEW_FILES = 20_000;
const LONGEST_DIFF = 30_000;
const TEST_FILE = /(^|\/)(tests?|__tests__|spec)\/|(\.test\.|\.spec\.|_test\.|(^|\/)test_)[^/]*$/;
const DIFF = ["diff", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--no-relative"];
/** A folder that is no repository has nothing that says to leave these out. */
const INSTALLED = ["node_modules", ".venv", "venv", "__pycache__"].map((name) => `:(exclude,glob)**/${name}/**`);

/**
 * Takes git trees of a goal's folder, and compares them. It has an index of its own, so the user's is untouched and no
 * flag in it hides a change. For a folder that is no repository it has a repository of its own too.
 */
export class Snapshots {
  private constructor(
    private readonly folder: string,
    private readonly env: { GIT_INDEX_FILE: string; GIT_DIR?: string },
    private readonly scope: string[],
  ) {}

  static async of({ goal_id, folder }: Memo): Promise<Snapshots> {
    const own = folderOf(goal_id);
    const env = { GIT_INDEX_FILE: path.join(own, "index") };
    const isInRepository = (await askGit(folder, "rev-parse", "--is-inside-work-tree")) === "true";
    const isIgnored =
      (await askGit(folder, "rev-parse", "--show-prefix")) && (await askGit(folder, "check-ignore", "."));
    const kept = path.relative(folder, path.dirname(path.dirname(own)));
    const notKept = kept && !kept.startsWith("..") && !path.isAbsolute(kept) ? [`:(exclude,literal)${kept}`] : [];
    if (isInRepository && !isIgnored) return new Snapshots(folder, env, [":/", ...notKept]);
    const apart = { ...env, GIT_DIR: path.join(own, "git"), GIT_WORK_TREE: folder };
    return new Snapshots(folder, apart, [".", ...INSTALLED, ...notKept]);
  }

  private git(args: string[], cutAt?: number): Promise<string> {
    return git(this.folder, args, { env: this.env, cutAt });
  }

  private async list(args: string[]): Promise<string[]> {
    return (await this.git(args)).split("\0").filter(Boolean);
  }

  /** Forgets the files of a folder in which the goal was driven before. */
  async begin(): Promise<string> {
    rmSync(this.env.GIT_INDEX_FILE, { force: true });
    if (this.env.GIT_DIR) await this.git(["init", "--quiet"]);
    // A tracked file counts even if it is ignored.
    else if (await askGit(this.folder, "rev-parse", "--verify", "HEAD")) await this.git(["read-tree", "HEAD"]);
    return this.take();
  }

  async take(): Promise<string> {
    // Only a driver that was killed leaves it.
    rmSync(`${this.env.GIT_INDEX_FILE}.lock`, { force: true });
    if (!existsSync(this.folder)) throw new Failure(`${this.folder} is gone.`);
    const added = await this.list(["ls-files", "-z", "--others", "--exclude-standard", "--", ...this.scope]);
    if (added.length > MOST_NEW_FILES) {
      throw new Failure(`${this.folder} has over ${MOST_NEW_FILES} files that git neither tracks nor ignores.`);
    }
    await this.git(["add", "--all", "--", ...this.scope]);
    return this.git(["write-tree"]);
  }

  /** A commit of the files as they are, on no branch. Nothing where there is no repository to hold it. */
  async keep(message: string): Promise<string | undefined> {
    return this.env.GIT_DIR ? undefined : commitTree(this.folder, await this.take(), "HEAD", message);
  }

  /** Overwrites the folder, so it is for a goal's own worktree alone. */
  async putBack(commit: string): Promise<void> {
    await this.take();
    await this.git(["read-tree", "--reset", "-u", commit]);
  }

  async matches(glob: string): Promise<boolean> {
    return (await this.git(["ls-files", "--", `:(glob)${glob}`], 1000)) !== "";
  }

  /** The diff has the files that `guarded` globs match first, since a long one is cut. */
  async compare(from: string, to: string, guarded: string[]): Promise<Required<Omit<Changes, "partial">>> {
    const globs = guarded.map((glob) => `:(glob)${glob}`);
    const lost = (paths: string[]): Promise<string[]> =>
      this.list([...DIFF, "-z", "--name-only", "--diff-filter=MDT", from, to, "--", ...paths]);
    const rows = (await this.list([...DIFF, "-z", "--numstat", from, to])).map((row) => row.split("\t"));
    const forReview = globs.length > 0 ? await lost(globs) : [];
    const tests = (await lost([])).filter((file) => TEST_FILE.test(file));
    const others = [":/", ...guarded.map((glob) => `:(exclude,glob)${glob}`)];
    const parts: string[] = [];
    for (const paths of globs.length > 0 ? [globs, others] : [[]]) {
      parts.push(await this.git(["-c", "core.quotePath=false", ...DIFF, from, to, "--", ...paths], 4 * LONGEST_DIFF));
    }
    const diff = parts.filter(Boolean).join("\n");
    const sum = (column: number): number => rows.reduce((total, row) => total + (Number(row[column]) || 0), 0);
    const named = (files: string[]): string[] => files.slice(0, MOST_PATHS).map((file) => plainText(file.slice(-1000)));
    return {
      files: rows.length,
      insertions: sum(0),
      deletions: sum(1),
      paths: named(rows.map((row) => row.slice(2).join("\t"))),
      protected: named([...new Set([...forReview, ...tests])]),
      needs_review: forReview.length > 0,
      diff:
        plainText(diff.slice(0, LONGEST_DIFF)) +
        (diff.length > LONGEST_DIFF ? "\n… The rest of the diff is left out." : ""),
    };
  }
}
