import { MissingSteps } from "@loopgate/engine";
import { costOfBytes, notFound, OverQuota, Refusal, totalCharged } from "@loopgate/spec";
import type { Transaction } from "../../platform/db/transaction";
import type { Batched } from "./batches";
import type { Scope } from "./load";
import type { LockedLineage } from "./locked-lineage";
import type { Workspace } from "./workspace";

export interface Change extends Batched {
  scope: Scope;
  run(lineage: LockedLineage, tx: Transaction, workspace: Workspace): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Since when its lineage has been locked elsewhere, on the monotonic clock. */
  lockedOutSince?: number;
}

/** What one Mind's changes may cost in one batch: about 25 ms. The rest wait for the next. */
const MIND_COST = 125_000;

/** Runs a batch's changes in memory. Gives those that must wait for a later batch. */
export async function runChanges(batch: Change[], workspace: Workspace, tx: Transaction): Promise<Change[]> {
  const left: Change[] = [];
  const leftKeys = new Set<string>();
  const costs = new Map<string, number>();
  for (const change of batch) {
    const mindId = workspace.lineages.get(change.key)?.mindId ?? "";
    const [spent, before] = [costs.get(mindId) ?? 0, totalCharged()];
    // A lineage's changes keep their order.
    const mustWait = leftKeys.has(change.key) || spent > MIND_COST || workspace.leftOut(change.scope) === "later";
    if (mustWait || !(await runChange(change, workspace, tx))) {
      left.push(Object.assign(change, { pace: "heavy", restMs: undefined, lockedOutSince: undefined }));
      leftKeys.add(change.key);
    }
    costs.set(mindId, spent + totalCharged() - before + costOfBytes(change.scope.bytes ?? 0));
  }
  return left;
}

/** False if it must run again with more loaded. */
async function runChange(change: Change, workspace: Workspace, tx: Transaction): Promise<boolean> {
  const { writeCount } = workspace;
  try {
    const lineage = workspace.lineages.get(change.key);
    if (!lineage) throw notFound("lineage");
    if (workspace.leftOut(change.scope)) throw new OverQuota();
    workspace.renewQuota();
    const run = (): unknown => change.run(lineage, tx, workspace);
    const result = change.alone ? await run() : workspace.metered(run);
    workspace.afterCommit.push(() => change.resolve(result));
    return true;
  } catch (error) {
    if (error instanceof MissingSteps) askForSteps(change.scope, error);
    // What has written nothing need not cost the others their commit.
    if (change.alone || workspace.writeCount !== writeCount) throw error;
    if (error instanceof MissingSteps) return false;
    if (!(error instanceof Refusal || error instanceof OverQuota)) throw error;
    workspace.afterCommit.push(() => change.reject(error));
    return true;
  }
}

function askForSteps(scope: Scope, { caseId, positions }: MissingSteps): void {
  const asked = scope.steps?.[caseId] ?? [];
  if (asked.includes(positions[0] ?? 0)) throw new Error(`Case ${caseId} has lost its step ${positions[0]}.`);
  scope.steps = { ...scope.steps, [caseId]: [...asked, ...positions] };
}
