import { notificationChannels } from "@loopgate/spec";
import { Counter, Histogram, Registry } from "prom-client";

const labelValues = {
  status: ["completed", "escalated", "rejected", "failed", "cancelled"],
  result: ["succeeded", "failed", "busy", "not_sent", "unknown"],
};

/** What this process has done since it started. No label's value comes from a user, so their number is bounded. */
export class Metrics {
  readonly registry = new Registry();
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

  private counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: `loopgate_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
