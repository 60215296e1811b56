import { z } from "zod";
import { goalStartSchema } from "../goal/contract";
import {
  goalCheckpointSchema,
  goalDecideSchema,
  goalFolderSchema,
  goalGateSchema,
  goalPlanSchema,
  goalRecordsSchema,
} from "../goal/moves";
import { runnerReportSchema, runnerSchema } from "../goal/proof";
import { goalDetailSchema, goalSchema, listedGoalSchema } from "../goal/view";
import { goalStatusSchema, phaseSchema, prose } from "../goal/vocabulary";
import { defineOperation, type Operation } from "./define";
import { deletedSchema, pageFields, pageOf } from "./shared";

export const goalActs = ["goal_pause", "goal_resume", "goal_drop", "goal_disprove"] as const;

const goalField = z.string().describe("Its slug or id.");
export const sessionField = prose(200).optional().describe("Yours, once the goal is claimed.");
const addressFields = { goal: goalField, session: sessionField };

function defineMove<Body extends z.ZodRawShape>(
  verb: string,
  summary: string,
  body: Body,
): Operation<z.ZodObject<typeof addressFields & Body, z.core.$strict>, typeof goalSchema> {
  return {
    method: "POST",
    path: `/v1/goals/{goal}/${verb}`,
    summary,
    grant: "operate_loops",
    input: z.strictObject({ ...addressFields, ...body }),
    output: goalSchema,
  };
}

export const goalOperations = {
  goal_start: defineOperation({
    method: "POST",
    path: "/v1/goals",
    summary:
      "Start a goal: work that you drive until its criteria are proven. Every answer's next_moves says what to do.",
    grant: "operate_loops",
    status: 201,
    input: goalStartSchema,
    output: goalSchema,
  }),
  list_goals: defineOperation({
    method: "GET",
    path: "/v1/goals",
    summary: "List goals, newest first. With view portfolio: those that you can work on now, the most neglected first.",
    grant: "read",
    input: z.strictObject({
      view: z.enum(["all", "open", "portfolio"]).default("all"),
      status: goalStatusSchema.optional(),
      session: z.string().optional().describe("Only those that this session has claimed."),
      search: z.string().optional().describe("Part of the slug or objective."),
      runner: z.string().optional().describe("Only yours that name it."),
      parent_id: z.string().optional(),
      case_id: z.string().optional(),
      ...pageFields,
    }),
    output: pageOf(listedGoalSchema),
  }),
  get_goal: defineOperation({
    method: "GET",
    path: "/v1/goals/{goal}",
    summary: "Read all that is needed to take a goal up. Its card is the short form.",
    grant: "read",
    input: z.strictObject({
      goal: goalField,
      wait: z.string().optional().describe("Hold the answer until it is working or has ended: 10s, at most 50s."),
      full: z.boolean().optional().describe("With the whole journal and history."),
    }),
    output: goalDetailSchema,
  }),
  goal_claim: defineOperation({
    method: "POST",
    path: "/v1/goals/{goal}/claim",
    summary:
      "Take a goal over; every later write names this session. On a backlog it answers with the next item's goal.",
    grant: "operate_loops",
    input: z.strictObject({ goal: goalField, session: prose(200), machine: prose(200) }),
    output: goalSchema,
  }),
  goal_plan: defineMove("plan", "In PLAN: give up to 7 steps for what remains.", goalPlanSchema.shape),
  goal_advance: defineMove("advance", "Move to another phase. A refusal lists what is unmet and where it may go.", {
    to: phaseSchema,
  }),
  goal_record: defineMove(
    "record",
    [
      "Record one fact. Fields by kind: orientation {constraints, unknowns};",
      "step {step_id, status: succeeded|failed|skipped, artifacts, errors, next_hint, tool_calls, verify_commands, open_risks};",
      "fix {summary}; verification or baseline {criterion_id, passed, command, exit_code, excerpt}; verdict {lens, verdict, reason};",
      "candidate {id, text, value, status: open|completed|rejected};",
      "coverage {id, status: pending|in_progress|covered|rejected, evidence, reason}; risk {id, text}; blocker {text};",
      "experiment {id, hypothesis, status: pending|keep|discard|crash|checks_failed, output (with METRIC name=value lines), metric, direction};",
      "usage {cost_usd, tokens}.",
    ].join(" "),
    goalRecordsSchema.shape,
  ),
  goal_checkpoint: defineMove(
    "checkpoint",
    "Save your place, so that a fresh agent could go on. With wait, sleep until the gateway wakes you.",
    goalCheckpointSchema.shape,
  ),
  goal_decide: defineMove(
    "decide",
    "In INTEGRATE: done, expand or blocked. Done with anything missing becomes expand.",
    goalDecideSchema.shape,
  ),
  goal_gate: defineMove("gate", "Stop and ask a person. Work is refused until they answer.", goalGateSchema.shape),
  goal_record_executed: {
    ...defineMove("executed", "goal_record, for what the loopgate command ran itself.", goalRecordsSchema.shape),
    tool: false as const,
  },
  goal_workspace: {
    ...defineMove("workspace", "For a driver: say where the work is, and what changed there.", goalFolderSchema.shape),
    tool: false as const,
  },
  list_runners: defineOperation({
    method: "GET",
    path: "/v1/runners",
    summary: "List the machines that drive goals unattended.",
    grant: "read",
    input: z.strictObject(pageFields),
    output: pageOf(runnerSchema),
  }),
  report_runner: defineOperation({
    method: "PUT",
    path: "/v1/runners/{name}",
    summary: "For a runner: say that it is up, and what it holds. Each person's runners have names of their own.",
    grant: "operate_loops",
    tool: false,
    input: runnerReportSchema,
    output: runnerSchema,
  }),
  export_goal: defineOperation({
    method: "GET",
    path: "/v1/goals/{goal}/export",
    summary: "Read a goal as the text of a state.md.",
    grant: "read",
    tool: false,
    input: z.strictObject({ goal: goalField }),
    output: z.object({ slug: z.string(), content: z.string() }),
  }),
  import_goal: defineOperation({
    method: "POST",
    path: "/v1/goal-imports",
    summary:
      "Start a goal from the text of a state.md. Nothing is checked off, and done or blocked is kept, as reported.",
    grant: "operate_loops",
    tool: false,
    status: 201,
    input: z.strictObject({
      content: z.string(),
      slug: goalStartSchema.shape.slug.describe("In place of the file's."),
    }),
    output: goalSchema,
  }),
  export_goal_runs: defineOperation({
    method: "GET",
    path: "/v1/goal-runs",
    summary: "Read the run summaries of ended goals as JSON lines, the last started first.",
    grant: "read",
    tool: false,
    input: z.strictObject({
      format: z
        .enum(["loopgate", "smartloop"])
        .default("loopgate")
        .describe("With smartloop, verdicts is the last round's list of {lens, verdict, reason}, and not a count."),
      ...pageFields,
    }),
    output: z.object({ content: z.string(), next_cursor: z.string().nullable() }),
  }),
  delete_goal: defineOperation({
    method: "DELETE",
    path: "/v1/goals/{goal}",
    summary: "Remove an ended goal, with its cards and its run summary. The audit log keeps its events.",
    grant: "manage_loops",
    tool: false,
    input: z.strictObject({ goal: goalField }),
    output: deletedSchema,
  }),
};
