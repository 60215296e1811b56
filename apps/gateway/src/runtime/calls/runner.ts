import { setTimeout as pause } from "node:timers/promises";
import type { CallResult } from "@loopgate/engine";
import { performCall } from "../../catalog/perform-call";
import type { Services } from "../../main/services";
import { isOutage } from "../../platform/db/outage";
import { dutyNames } from "../../platform/queue/duty-names";
import { type BegunCall, LEASE_MS } from "../cases/call-row";
import { type Attempt, finishCall, renewLeases } from "./attempts";
import { type Lane, Places } from "./places";

const RENEW_EVERY_MS = LEASE_MS / 4;
const REPORT_AGAIN_MS = 250;

const STALLED: CallResult = {
  kind: "not_sent",
  error: { code: "worker_stalled", message: "The worker stalled before it made the call." },
};

/** Makes this process's calls: it holds their places and leases, and reports each result until that is durable. */
export class CallRunner {
  readonly places = new Places();
  private readonly underWay = new Set<Attempt>();
  private renewal: NodeJS.Timeout | undefined;

  constructor(private readonly services: () => Services) {}

  /** Whether a call that has just become ready may begin here at once. */
  hasFreePlace(lane: Lane): boolean {
    const { settings, background } = this.services();
    if (settings.role === "api" || background.draining.aborted) return false;
    return !this.places.hasBacklog(lane) && this.places.free(lane) > 0;
  }

  isUnderWay({ caseId, step }: Omit<Attempt, "attempt">): boolean {
    return [...this.underWay].some((attempt) => attempt.caseId === caseId && attempt.step === step);
  }

  /** `leasedAt` is on the monotonic clock. `leave` frees its place. */
  make(begun: BegunCall, leasedAt: number, leave: () => void): void {
    const attempt = { caseId: begun.origin.caseId, step: begun.call.step, attempt: begun.call.attempt };
    const services = this.services();
    this.underWay.add(attempt);
    this.renewal ??= setInterval(() => this.renew(), RENEW_EVERY_MS).unref();
    const work = async (): Promise<void> => {
      // A process that was frozen may have lost the lease, and a person may already be deciding about this call.
      const stalled = performance.now() - leasedAt > LEASE_MS / 2;
      const result = stalled
        ? STALLED
        : await performCall(services, begun.catalog, begun.call, begun.origin).finally(leave);
      leave();
      if (this.places.anyBacklog) services.doorbell.ring(dutyNames.calls);
      await report(services, { ...attempt, lineageId: begun.origin.lineageId }, result);
    };
    services.background.run(work().finally(() => this.underWay.delete(attempt)));
  }

  private renew(): void {
    if (this.underWay.size > 0) {
      // The next round makes up for one that fails.
      renewLeases(this.services(), [...this.underWay]).catch(() => undefined);
    } else {
      clearInterval(this.renewal);
      this.renewal = undefined;
    }
  }
}

/** A result that is at hand outlasts an outage, which spares a person an uncertain card. */
async function report(services: Services, attempt: Attempt & { lineageId: string }, result: CallResult): Promise<void> {
  for (;;) {
    try {
      await finishCall(services, attempt, result);
      return;
    } catch (error) {
      if (!isOutage(error) || services.background.draining.aborted) throw error;
      await pause(REPORT_AGAIN_MS);
    }
  }
}
