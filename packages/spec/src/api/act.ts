import { z } from "zod";
import { goalSchema } from "../goal/view";
import { caseSchema } from "./cases";
import { defineOperation } from "./define";
import { goalActs, sessionField } from "./goals";
import { lifecycleActs, loopSchema } from "./loops";
import { replaySchema } from "./revisions";
import { type Grant, noteSchema } from "./shared";

const acts = [...lifecycleActs, "loop_end_backoff", "loop_replay", "case_cancel", "case_retry", ...goalActs] as const;
export type Act = (typeof acts)[number];

/** `act` itself needs only `read`; each act has a grant of its own. */
export const actGrants: Record<Act, Grant> = {
  loop_approve: "manage_loops",
  loop_reject: "manage_loops",
  loop_pause: "manage_loops",
  loop_resume: "manage_loops",
  loop_activate: "manage_loops",
  loop_demote: "manage_loops",
  loop_retire: "manage_loops",
  loop_end_backoff: "manage_loops",
  loop_replay: "operate_loops",
  case_cancel: "manage_loops",
  case_retry: "manage_loops",
  goal_pause: "operate_loops",
  goal_resume: "operate_loops",
  goal_drop: "operate_loops",
  goal_disprove: "manage_loops",
};

export const actOperations = {
  act: defineOperation({
    method: "POST",
    path: "/v1/act",
    summary: "Do one thing to a loop, a case or a goal.",
    grant: "read",
    input: z.strictObject({
      action: z.enum(acts),
      item_id: z.string().describe("The id of the loop, case or goal."),
      note: noteSchema.optional(),
      cancel_open_cases: z.boolean().optional().describe("For loop_activate and loop_retire."),
      waive: z.array(z.string()).optional().describe("For loop_approve: regressions that are meant to differ."),
      reviewed: z
        .array(z.string().max(1000))
        .max(10_000)
        .optional()
        .describe("For loop_approve: the paths of the widenings that you have read, for the audit log."),
      ask_again: z.boolean().optional().describe("For case_retry: put every question and card to people again."),
      session: sessionField.describe("For a goal: your session, if you have claimed it."),
    }),
    output: z.object({
      changed: z.boolean().optional(),
      loop: loopSchema.optional(),
      replay: replaySchema.optional(),
      case: caseSchema.optional(),
      goal: goalSchema.optional(),
    }),
  }),
};
