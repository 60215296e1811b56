import type { GoalFolder, Workspace } from "@loopgate/spec";
import type { Draft } from "../draft";

export function workspaceOf({ machine, folder, branch, commit }: GoalFolder["workspace"]): Workspace {
  return { machine, folder, branch: branch ?? null, commit: commit ?? null };
}

export function noteFolder(draft: Draft, { workspace, changes }: GoalFolder): void {
  const { goal } = draft;
  goal.workspace = workspaceOf(workspace);
  if (changes) goal.changes = { ...draft.stamp(), ...changes };
  // What was vouched for must not lend its word to a branch that someone else names.
  else if (goal.changes && !draft.trusted) delete goal.changes.trusted;
  draft.tell("recorded", { kind: changes ? "changes" : "workspace", about: null, result: null, source: draft.source });
}
