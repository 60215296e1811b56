import { notificationChannels } from "@loopgate/spec";
import { Counter, Histogram, Registry } from "prom-client";

const labelValues = {
  status: ["completed", "escalated", "rejected", "failed", "cancelled"],
  result: ["succeeded", "failed", "busy", "not_sent", "unknown"],
};

export type Counts = { name: string; labels: Record<string, string | number | undefined>; value: number }[];

/** What this process has done since it started. No label's value comes from a user, so their number is bounded. */
export class Metrics {
  readonly registry = new Registry();
  private readonly counters = new Map<string, Counter>();
  readonly calls = this.counter("calls", "Attempts at an action or a model, by result.", ["result"]);
  readonly sweepFailures = this.counter("sweep_failures", "Sweeps that failed, wholly or in part.", ["duty"]);
  readonly responses = this.counter("http_responses", "HTTP answers, by status.", ["status"]);
  readonly notifications = this.counter("notifications", "Attempts at a message, by result.", ["channel", "result"]);
  readonly operations = new Histogram({
    name: "loopgate_operation_duration_seconds",
    help: "How long operations took, over REST or MCP. It includes any wait that the caller asked for.",
    labelNames: ["operation"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 60],
    registers: [this.registry],
  });
  readonly casesStarted = this.counter("cases_started", "Cases that started.", []);
  readonly casesEnded = this.counter("cases_ended", "Cases that ended, by status.", ["status"]);
  readonly slotLateness = new Histogram({
    name: "loopgate_slot_lateness_seconds",
    help: "From a schedule slot to the start of its case.",
    buckets: [0.05, 0.25, 1, 5, 30, 300],
    registers: [this.registry],
  });

  constructor() {
    // A series that first appears at 1 shows no increase.
    for (const status of labelValues.status) this.casesEnded.inc({ status }, 0);
    for (const result of labelValues.result) this.calls.inc({ result }, 0);
    for (const channel of notificationChannels) this.notifications.inc({ channel, result: "failed" }, 0);
  }

  /** What the counters have counted since this was last called, for another thread's Metrics to `add`. */
  async takeCounts(): Promise<Counts> {
    const counts: Counts = [];
    for (const [name, counter] of this.counters) {
      for (const { labels, value } of (await counter.get()).values) if (value > 0) counts.push({ name, labels, value });
      counter.reset();
    }
    return counts;
  }

  add(counts: Counts): void {
    for (const { name, labels, value } of counts) this.counters.get(name)?.inc(labels, value);
  }

  private counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    const counter = new Counter({ name: `loopgate_${name}_total`, help, labelNames, registers: [this.registry] });
    this.counters.set(name, counter);
    return counter;
  }
}
