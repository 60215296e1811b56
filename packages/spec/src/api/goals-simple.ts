import { z } from "zod";
import { folderField, promiseCheckSchema, promiseRequestSchema, simpleStatusSchema } from "../goal/simple";
import { prose } from "../goal/vocabulary";
import type { Operation } from "./define";
import { sessionField } from "./goals";

const addressFields = { folder: folderField, session: sessionField };
const taskField = z.int().min(1).max(100_000);

// `loopgate mcp` serves these as tools, because only it knows the working folder and can look at its files.
function defineSimple<Body extends z.ZodRawShape>(
  verb: string,
  summary: string,
  body: Body,
): Operation<z.ZodObject<typeof addressFields & Body, z.core.$strict>, typeof simpleStatusSchema> {
  return {
    method: "POST",
    path: `/v1/simple-loop/${verb}`,
    summary,
    grant: "operate_loops",
    tool: false,
    input: z.strictObject({ ...addressFields, ...body }),
    output: simpleStatusSchema,
  };
}

export const simpleGoalOperations = {
  init_loop: defineSimple("init", "Start counting tasks in this folder. A live loop is never overwritten.", {
    total_tasks: taskField,
    ...promiseRequestSchema.partial().shape,
    objective: prose(20_000).optional().describe("What the tasks are for."),
  }),
  complete_task: defineSimple("complete-task", "Count one finished task.", {
    task_number: taskField.optional().describe("Which one, from 1, so that a repeat counts once."),
    checked: promiseCheckSchema.optional(),
  }),
  add_blocking_issue: defineSimple("blocking-issue", "Stop the loop for something that only a person can clear.", {
    issue: prose(4000),
  }),
  set_completion_promise: defineSimple(
    "promise",
    "Change what proves the loop complete. The change goes on the record.",
    promiseRequestSchema.shape,
  ),
  reset_loop: defineSimple("reset", "Abandon this folder's loop. Refused while an issue blocks it.", {}),
  loop_status: defineSimple("status", "Tell whether tasks remain, what blocks them and whether the promise holds.", {
    checked: promiseCheckSchema.optional(),
  }),
};
