import { z } from "zod";
import { jsonObjectSchema } from "../json";
import { defineOperation } from "./define";
import { actorSchema, instantSchema, pageFields, pageOf } from "./shared";

export const eventSchema = z
  .object({
    event_id: z.string(),
    at: instantSchema,
    type: z.string().describe("What it is about, then what happened: loop.approved."),
    actor: actorSchema,
    loop_id: z.string().nullable(),
    case_id: z.string().nullable(),
    card_id: z.string().nullable(),
    goal_id: z.string().nullable(),
    data: jsonObjectSchema,
  })
  .meta({ title: "Event" });
export type EventView = z.infer<typeof eventSchema>;

/** The whole audit log as a CSV download. It takes the filters of `list_events`. */
export const eventsCsvPath = "/v1/events.csv";

export const eventOperations = {
  list_events: defineOperation({
    method: "GET",
    path: "/v1/events",
    summary: "Read the audit log, newest first. Over REST, `Accept: text/event-stream` makes it a live stream.",
    grant: "read",
    input: z.strictObject({
      loop_id: z.string().optional(),
      case_id: z.string().optional(),
      goal_id: z.string().optional(),
      type: z.string().optional().describe("A whole type, such as loop.approved, or its first part, such as loop."),
      ...pageFields,
    }),
    output: pageOf(eventSchema),
  }),
};
