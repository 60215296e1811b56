import { z } from "zod";
import { type Json, jsonObjectSchema, jsonSchema } from "../json";
import { inputSchema } from "../loop/nodes";
import { effectSchema, rolloutSchema } from "../loop/vocabulary";
import { caseSchema } from "./cases";
import { defineOperation } from "./define";
import { earlierTryOf } from "./earlier-try";
import { loopSchema } from "./loops";
import { pickedSchema, pickRowSchema } from "./picks";
import { instantSchema, keyUsedSchema, noteSchema, pageFields, pageOf, waitField } from "./shared";

const cardOptions = {
  question: ["approve", "reject"],
  action: ["approve", "reject"],
  uncertain: ["done", "retry", "reject"],
  escalation: ["resolve"],
  gate: ["approve", "amend", "cancel"],
  // It closes by itself, when its connection is connected.
  connection: [],
} as const;
export type CardKind = keyof typeof cardOptions;

const cardKindSchema = z.enum(["question", "action", "uncertain", "escalation", "gate", "connection"]);
const cardStatusSchema = z.enum(["open", "answered", "expired", "withdrawn"]);
export type CardStatus = z.infer<typeof cardStatusSchema>;

const decisionSchema = z.enum(["approve", "reject", "done", "retry", "resolve", "amend", "cancel"]);
export type Decision = z.infer<typeof decisionSchema>;

/** A call that may repeat an earlier one can also be answered with `done`: the earlier one was it. */
export function optionsOfCard(card: { kind: CardKind; details?: Json }): Decision[] {
  const outcome = earlierTryOf(card)?.outcome;
  return [...cardOptions[card.kind], ...(outcome === "succeeded" || outcome === "unknown" ? ["done" as const] : [])];
}

const answerSchema = z.object({
  by: z.string().describe("The person's email address."),
  by_name: z.string(),
  key: keyUsedSchema.optional().describe("Left out for an answer in the portal."),
  decision: decisionSchema,
  note: z.string().nullable(),
  at: instantSchema,
  values: jsonObjectSchema.optional(),
  args: jsonObjectSchema.optional(),
  output: jsonSchema.optional(),
  picked: pickedSchema.optional(),
  voided: z.boolean().optional().describe("A later approver changed the values or ticks, so it no longer counts."),
});
export type CardAnswer = z.infer<typeof answerSchema>;

export const cardSchema = z
  .object({
    card_id: z.string(),
    kind: cardKindSchema,
    status: cardStatusSchema,
    revision: z.int().describe("Starts at 1, and rises whenever an approver changes the values or ticks."),
    options: z.array(decisionSchema),
    question: z.string(),
    details: jsonSchema,
    fields: z.array(inputSchema),
    pick: z.array(pickRowSchema).nullable().describe("The rows of a batch, which an approver can untick."),
    action: z.string().nullable(),
    effect: effectSchema.nullable(),
    args: jsonSchema,
    reason: z.string().nullable().describe("On an action card: why the mandate does not cover the call."),
    rollout: rolloutSchema.nullable().describe("Shadow if what follows from its answer is held, as after a demotion."),
    loop_id: z.string().nullable(),
    case_id: z.string().nullable(),
    goal_id: z.string().nullable(),
    gate: z.string().nullable(),
    subject: z.string().describe("The name of the loop, goal or connection that it comes from."),
    audience: z.array(z.string()),
    approvals: z.int().describe("How many distinct people must approve."),
    can_answer: z.boolean().describe("Whether the caller may answer it now."),
    answers: z.array(answerSchema),
    created_at: instantSchema,
    expires_at: instantSchema.nullable(),
    closed_at: instantSchema.nullable(),
  })
  .meta({ title: "Card" });
export type CardView = z.infer<typeof cardSchema>;

export const cardOperations = {
  list_cards: defineOperation({
    method: "GET",
    path: "/v1/cards",
    summary: "List cards, the things that wait for a person, newest first.",
    grant: "read",
    input: z.strictObject({
      status: cardStatusSchema.optional(),
      kind: cardKindSchema.optional(),
      loop_id: z.string().optional(),
      case_id: z.string().optional(),
      goal_id: z.string().optional(),
      ...pageFields,
    }),
    output: pageOf(cardSchema),
  }),
  get_card: defineOperation({
    method: "GET",
    path: "/v1/cards/{card_id}",
    summary: "Read a card and its answers.",
    grant: "read",
    input: z.strictObject({ card_id: z.string() }),
    output: cardSchema,
  }),
  answer_card: defineOperation({
    method: "POST",
    path: "/v1/cards/{card_id}/answer",
    summary: "Answer a card. The first decision wins.",
    grant: "read",
    personOnly: true,
    query: ["wait"],
    input: z.strictObject({
      card_id: z.string(),
      decision: decisionSchema,
      revision: z.int().optional().describe("The revision that you read. If it is out of date: card_changed."),
      note: noteSchema.optional(),
      values: jsonObjectSchema.optional().describe("A question's fields (null empties one), or a gate's amendments."),
      picked: pickedSchema.optional().describe("The positions, from 0, of the rows to keep ticked. Default: all."),
      args: jsonObjectSchema.optional().describe("On an action card: the args to send in place of those shown."),
      output: jsonSchema.optional().describe("With done: what the call gave back, for the steps that read it."),
      budgets: jsonObjectSchema.optional().describe("On a gate: the raised budgets."),
      wait: waitField,
    }),
    output: z.object({ card: cardSchema, case: caseSchema.nullable() }),
  }),
  get_inbox: defineOperation({
    method: "GET",
    path: "/v1/inbox",
    summary: "What needs the caller: proposals, and open cards with the soonest to expire first.",
    grant: "read",
    personOnly: true,
    input: z.strictObject({
      everyone: z.boolean().default(false).describe("The whole Mind's, and not only the caller's."),
      limit: pageFields.limit,
    }),
    output: z.object({
      proposals: z.array(loopSchema),
      cards: z.array(cardSchema),
      count: z.int().describe("Proposals and cards together, counted up to 1,000."),
    }),
  }),
};
