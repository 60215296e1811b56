import { z } from "zod";
import { defineOperation } from "./define";
import { instantSchema } from "./shared";

export const monitorRanges = ["1h", "24h", "7d", "30d"] as const;
export type MonitorRange = (typeof monitorRanges)[number];

const timingSchema = z
  .object({ count: z.int(), mean_ms: z.number(), p50_ms: z.number(), p95_ms: z.number(), max_ms: z.number() })
  .nullable();
export type Timing = z.infer<typeof timingSchema>;

const figuresSchema = z.object({
  completed: z.int(),
  escalated: z.int(),
  rejected: z.int(),
  failed: z.int(),
  cancelled: z.int(),
  spend_usd: z.number().describe("What the cases that ended had spent."),
  duration: timingSchema.describe("From a case's start to its end. Percentiles are estimates. Null if there was none."),
  time_to_answer: timingSchema.describe("From a card's opening to its decision."),
  lateness: timingSchema.describe("From a schedule slot to the start of its case."),
});
export type MonitorFigures = z.infer<typeof figuresSchema>;

const troubleSchema = z.object({
  loop_id: z.string(),
  name: z.string(),
  kind: z.enum(["paused", "failing", "overdue", "at_capacity", "escalating", "backlog"]),
  reason: z.string().describe("What is wrong and what to do about it, in plain words."),
  since: instantSchema.nullable(),
});
export type TroubledLoop = z.infer<typeof troubleSchema>;

const workerSchema = z.object({
  worker_id: z.string(),
  role: z.enum(["all", "api", "worker"]),
  host: z.string(),
  status: z.enum(["up", "struggling", "silent"]).describe("struggling: it runs, and some of its duties fail."),
  started_at: instantSchema,
  seen_at: instantSchema,
});

const diskStatusSchema = z.enum(["ok", "low", "full", "unknown"]);
export type DiskStatus = z.infer<typeof diskStatusSchema>;

const diskRoomSchema = z.object({ free_bytes: z.number(), total_bytes: z.number() });
export type DiskRoom = z.infer<typeof diskRoomSchema>;

const monitorSchema = z
  .object({
    range: z.enum(monitorRanges),
    bucket_seconds: z.int(),
    series: z.array(figuresSchema.extend({ at: instantSchema })).describe("Every bucket of the range, oldest first."),
    totals: figuresSchema,
    troubled_loops: z.array(troubleSchema).describe("At most 100, the gravest first."),
    queues: z
      .object({
        running_cases: z.int(),
        waiting_cases: z.int(),
        open_cards: z.int(),
        queued_deliveries: z.int(),
        ready_calls: z.int(),
        calls_under_way: z.int(),
        overdue_deadlines: z.int(),
        pending_notifications: z.int(),
      })
      .describe("As of now, each counted up to 10,000."),
    consuming: z.boolean().describe("Whether any worker is doing the background work."),
    disk: diskStatusSchema.describe("The room on the database's disk. unknown: the gateway cannot see it."),
    system: z
      .object({
        workers: z.array(workerSchema),
        queue: z.enum(["redis", "postgres"]),
        waiting_jobs: z.int().nullable().describe("Null while the queue is out of reach."),
        disk: diskRoomSchema.nullable(),
      })
      .nullable()
      .describe("What spans Minds. Only the gateway's first admin sees it."),
  })
  .meta({ title: "Monitor" });
export type MonitorView = z.infer<typeof monitorSchema>;

export const monitorOperations = {
  get_monitor: defineOperation({
    method: "GET",
    path: "/v1/monitor",
    summary:
      "See whether the Mind, or one loop, is well: outcomes, timings and spend over time, troubles and backlogs.",
    grant: "read",
    tool: false,
    input: z.strictObject({ range: z.enum(monitorRanges).default("24h"), loop_id: z.string().optional() }),
    output: monitorSchema,
  }),
};
