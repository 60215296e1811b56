import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { configFolder } from "../../account/credentials";
import { replaceFile } from "../../replace-file";
import { warn } from "../../terminal/output";
import type { Orders } from "../orders";

export interface Worktree {
  path: string;
  branch: string;
  /** The commit that the branch began at. */
  base: string;
  isReady: boolean;
}

/** What this machine keeps of an open goal. It holds commands, so it is never taken from the gateway. */
export interface Memo {
  goal_id: string;
  orders: Orders;
  /** Where the command was given. */
  origin: string;
  /** Where the agent and the checks run. */
  folder: string;
  worktree?: Worktree;
  /** Git trees of the folder before the work: as it was found, and as the first run of the checks left it. */
  start?: { tree: string; settled?: string; partial: boolean };
  runner?: string;
  /** The card on which the runner asked whether it may take an agent's goal. */
  asked?: string;
}

let home: string | undefined;

function memosFolder(): string {
  if (home) return home;
  try {
    home = path.resolve(configFolder(), "goals");
    mkdirSync(home, { recursive: true, mode: 0o700 });
  } catch (error) {
    warn(`The goal's options are kept for this run only, because they cannot be stored: ${(error as Error).message}`);
    home = mkdtempSync(path.join(tmpdir(), "loopgate-goals-"));
  }
  home = realpathSync(home);
  return home;
}

/** The goal's own folder on this machine. */
export function folderOf(goalId: string): string {
  return path.join(memosFolder(), path.basename(goalId));
}

function fileOf(goalId: string): string {
  return path.join(folderOf(goalId), "memo.json");
}

export function readMemo(goalId: string): Memo | undefined {
  return existsSync(fileOf(goalId)) ? JSON.parse(readFileSync(fileOf(goalId), "utf8")) : undefined;
}

export function saveMemo(memo: Memo, changes: Partial<Memo> = {}): Memo {
  replaceFile(fileOf(memo.goal_id), JSON.stringify(Object.assign(memo, changes), null, 2));
  return memo;
}

/** The memo of a goal that is to be driven from the current folder. One that has a worktree stays in it. */
export function takeUp(goal_id: string, orders: Orders): Memo {
  const [kept, origin] = [readMemo(goal_id), realpathSync(".")];
  const isInPlace = kept?.worktree || kept?.origin === origin;
  return saveMemo({ goal_id, origin, folder: origin, ...(isInPlace && kept), orders });
}

/** Of the goals that were driven from the current folder, the newest first. */
export function memosHere(): Memo[] {
  const memos = readdirSync(memosFolder())
    .toSorted()
    .toReversed()
    .flatMap((goalId) => readMemo(goalId) ?? []);
  return memos.filter(({ origin, folder }) => [origin, folder].includes(realpathSync(".")));
}

export function removeMemo({ goal_id }: Memo): void {
  rmSync(folderOf(goal_id), { recursive: true, force: true });
}
