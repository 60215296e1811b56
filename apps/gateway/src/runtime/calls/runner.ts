import { setTimeout as pause } from "node:timers/promises";
import { type CallResult, isHalted } from "@loopgate/engine";
import { parseJson, stringifyJson } from "@loopgate/spec";
import type { CallDeps } from "../../catalog/actions/invocation";
import { performCall } from "../../catalog/perform-call";
import type { Background } from "../../platform/background";
import type { Leases } from "../../platform/db/leases";
import { LEASE_MS } from "../../platform/db/leases";
import { isOutage } from "../../platform/db/outage";
import type { Metrics } from "../../platform/metrics";
import { requireRoomFor, type Threads } from "../../platform/threads/task";
import type { Leave } from "../store/places";
import { Places } from "../store/places";
import type { Store } from "../store/store";
import type { BegunCall, CallMaker } from "../store/writes";
import type { Attempt } from "./attempts";
import { callResultTask, finishCall, holdCallDuring } from "./attempts";

const REPORT_AGAIN_MS = 250;
const LARGE_RESULT_BYTES = 64 * 1024;

const STALLED: CallResult = {
  kind: "not_sent",
  error: { code: "worker_stalled", message: "The worker stalled before it made the call." },
};

interface RunnerDeps extends CallDeps {
  store: Store;
  leases: Leases;
  metrics: Metrics;
  background: Background;
  threads: Threads;
}

/** Makes this process's calls: it holds their leases, and reports each result until that is durable. */
export class CallRunner implements CallMaker {
  readonly places = new Places();
  /** By case, then by attempt. */
  private readonly underWay = new Map<string, Map<Attempt, Promise<void>>>();

  /** The store needs a runner too, so one of the two comes later. */
  constructor(private readonly deps: () => RunnerDeps) {}

  isUnderWay({ caseId, step }: Attempt): boolean {
    return [...(this.underWay.get(caseId)?.keys() ?? [])].some((attempt) => attempt.step === step);
  }

  /** Resolves once the case makes no call here: the result of one may begin the next. */
  async whenIdle(caseId: string): Promise<void> {
    for (let calls = this.underWay.get(caseId); calls; calls = this.underWay.get(caseId))
      await Promise.all(calls.values());
  }

  make({ call, origin, catalog }: BegunCall, leasedAt: number, leave: Leave): void {
    const deps = this.deps();
    const { caseId, lineageId } = origin;
    const attempt = { lineageId, caseId, step: call.step, attempt: call.attempt };
    const calls = this.underWay.get(caseId) ?? new Map<Attempt, Promise<void>>();
    const done = holdCallDuring(deps.leases, attempt, async () => {
      // A process that was frozen may have lost the lease, and a person may already be deciding about this call.
      const stalled = performance.now() - leasedAt > LEASE_MS / 2;
      const result = written(stalled ? STALLED : await performCall(deps, catalog, call, origin));
      // A large result keeps its place until it is stored, or results could pile up in memory without bound.
      if (result.text.length <= LARGE_RESULT_BYTES) leave();
      await report(deps, { mindId: origin.mindId, attempt, result });
    }).finally(() => {
      leave();
      if (calls.delete(attempt) && calls.size === 0) this.underWay.delete(caseId);
    });
    this.underWay.set(caseId, calls.set(attempt, done));
    deps.background.run(done);
  }
}

interface WrittenResult {
  text: string;
  isHalted: boolean;
}

/** A large result may wait for its turn, and as text it is no burden to the garbage collector meanwhile. */
function written(result: CallResult): WrittenResult {
  return { text: stringifyJson(result), isHalted: isHalted(result) };
}

/** A result that is at hand outlasts an outage, which spares a person an uncertain card. */
async function report(
  deps: RunnerDeps,
  { mindId, attempt, result }: { mindId: string; attempt: Attempt & { lineageId: string }; result: WrittenResult },
): Promise<void> {
  const { text } = result;
  for (;;) {
    try {
      await deps.threads.hereOrElsewhere(
        callResultTask,
        { attempt, text },
        { mindId, inBackground: true },
        async () => {
          requireRoomFor(deps.threads, text.length);
          return finishCall(deps, attempt, parseJson<CallResult>(text), text.length);
        },
      );
      return;
    } catch (error) {
      // A halted attempt's number is used again, so a report of it that came twice could undo a call that has left.
      if (!isOutage(error) || result.isHalted || deps.background.draining.aborted) throw error;
      await pause(REPORT_AGAIN_MS);
    }
  }
}
