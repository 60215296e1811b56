import { z } from "zod";
import { goalStatusSchema, prose } from "./vocabulary";

const promiseTypeSchema = z.enum(["task_count", "file_exists", "content_match"]);

export const promiseRequestSchema = z.strictObject({
  promise_type: promiseTypeSchema,
  condition: z.string().trim().max(1000).optional().describe("For file_exists and content_match: the file's path."),
  expected_value: z
    .union([z.string().max(4000), z.number(), z.boolean()])
    .optional()
    .describe("For content_match: the text. For task_count: the number, by default every task."),
});
export type PromiseRequest = z.infer<typeof promiseRequestSchema>;

export const promiseCheckSchema = z
  .strictObject({ revision: z.int(), holds: z.boolean() })
  .describe("What the caller found when it checked the file promise of that revision.");
export type PromiseCheck = z.infer<typeof promiseCheckSchema>;

export const folderField = prose(2000).describe("Any text that tells this working folder from the owner's others.");

export const simpleStatusSchema = z.object({
  has_remaining_tasks: z.boolean(),
  tasks_completed: z.int(),
  total_tasks: z.int(),
  blocking_issues: z.array(z.string()),
  completion_reached: z.boolean(),
  promise: z
    .object({
      revision: z.int(),
      promise_type: promiseTypeSchema,
      condition: z.string().nullable(),
      expected_value: z.union([z.string(), z.number()]).nullable(),
    })
    .nullable(),
  goal_id: z.string().nullable().describe("Null when the folder has no loop."),
  status: goalStatusSchema.nullable(),
  next: z.string().describe("What to do now."),
});
export type SimpleStatus = z.infer<typeof simpleStatusSchema>;
