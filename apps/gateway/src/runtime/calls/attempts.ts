import type { CallResult } from "@loopgate/engine";
import { sizeOf } from "@loopgate/engine";
import { type HaltSource, Permit } from "../../catalog/connections/permit";
import type { LeasedTable, Leases } from "../../platform/db/leases";
import { LEASE_MS } from "../../platform/db/leases";
import type { Metrics } from "../../platform/metrics";
import type { Task } from "../../platform/threads/task";
import { advanceCase } from "../cases/advance-case";
import { originOf } from "../cases/call-row";
import type { Store } from "../store/store";
import type { BegunCall } from "../store/writes";

export interface Attempt {
  caseId: string;
  step: number;
  attempt: number;
}

interface PullDeps {
  store: Store;
  metrics: Metrics;
  catalogs: HaltSource;
}

const leasedCalls: LeasedTable = {
  table: "calls",
  until: "lease_until",
  holder: ["case_id", "step", "attempt"],
  ms: LEASE_MS,
};

const holderOf = ({ caseId, step, attempt }: Attempt): Record<string, string | number> => ({
  case_id: caseId,
  step,
  attempt,
});

/** Leases ready calls to a worker outside this process. Those that the gate or a halt stops, or another has taken, are left out. */
export async function beginCalls(
  deps: PullDeps,
  rows: readonly { lineage_id: string; case_id: string; step: number }[],
): Promise<BegunCall[]> {
  const begun = rows.map(({ lineage_id, case_id, step }) =>
    deps.store.change({ lineageId: lineage_id, caseIds: [case_id] }, (lineage) => {
      const call = lineage.cases.has(case_id) ? advanceCase(lineage, case_id, { type: "begin_call", step }) : undefined;
      return call ? [{ call, origin: originOf(lineage, case_id), catalog: lineage.catalog }] : [];
    }),
  );
  // A call that has begun must reach its worker, whatever became of the others.
  const calls = (await Promise.allSettled(begun)).flatMap((result) =>
    result.status === "fulfilled" ? result.value : [],
  );
  if (calls.length === 0) await Promise.all(begun);
  return withoutHalted(deps, calls);
}

/** A call may have waited for the others' commits, so the halts are asked again just before they all leave. */
async function withoutHalted(deps: PullDeps, leased: BegunCall[]): Promise<BegunCall[]> {
  const results = await Promise.all(
    leased.map(({ origin }) => new Permit(deps.catalogs, origin.mindId, origin).whyNot()),
  );
  const free = leased.filter((_call, index) => !results[index]);
  if (free.length === leased.length) return leased;
  await Promise.all(
    leased.map(
      ({ call: { step, attempt }, origin }, index) =>
        results[index] && finishCall(deps, { ...origin, step, attempt }, results[index]),
    ),
  );
  return withoutHalted(deps, free);
}

export function holdCallDuring<Result>(leases: Leases, attempt: Attempt, work: () => Promise<Result>): Promise<Result> {
  return leases.holdDuring(leasedCalls, holderOf(attempt), work);
}

/** False if the attempt has been given up. */
export async function renewCall(leases: Leases, attempt: Attempt): Promise<boolean> {
  return (await leases.renew(leasedCalls, [holderOf(attempt)])) > 0;
}

export const callResultTask: Task<{ attempt: Attempt & { lineageId: string }; text: string }, boolean> = {
  name: "call-result",
};

/** Reports what became of an attempt. False if the case had given it up, which keeps the result as an event. */
export function finishCall(
  { store, metrics }: { store: Store; metrics: Metrics },
  { lineageId, caseId, step, attempt }: Attempt & { lineageId: string },
  result: CallResult,
  bytes = "output" in result ? sizeOf(result.output) : 0,
): Promise<boolean> {
  return store.change({ lineageId, caseIds: [caseId], bytes }, (lineage) => {
    const steps = lineage.cases.get(caseId)?.state.steps ?? [];
    if (step >= steps.length) return false;
    const before = steps[step];
    advanceCase(lineage, caseId, { type: "call_result", step, attempt, result });
    const taken = lineage.case(caseId).state.steps[step] !== before;
    if (taken) lineage.afterCommit(() => metrics.calls.inc({ result: result.kind }));
    // Whoever took it up answers for it now, so it needs no lease.
    if (taken && result.kind === "pending") lineage.putCall({ case_id: caseId, step });
    return taken;
  });
}
