import { z } from "zod";
import { jsonObjectSchema } from "../json";
import { defineOperation } from "./define";
import { actorSchema, instantSchema, keyUsedSchema, pageFields, pageOf } from "./shared";

export const eventSchema = z
  .object({
    event_id: z.string(),
    at: instantSchema,
    type: z.string().describe("What it is about, then what happened: loop.approved."),
    actor: actorSchema.extend({
      person_id: z.string().optional().describe("The person, or the one whom the agent acts for."),
      email: z.string().optional().describe("That person's, today."),
      key: keyUsedSchema.optional(),
    }),
    about: z.string().nullable().describe("The name of the loop or goal that it concerns."),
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

const instantField = z.iso.datetime({ offset: true, error: "Give an instant such as 2030-01-31T09:00:00Z." });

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
      person_id: z.string().optional().describe("What this person and their agents did."),
      since: instantField.optional(),
      until: instantField.optional().describe("Only events before this instant."),
      search: z
        .string()
        .max(200)
        .optional()
        .describe("Text in the type, the actor's name or email, what it concerns, or its note."),
      ...pageFields,
    }),
    output: pageOf(eventSchema),
  }),
};
