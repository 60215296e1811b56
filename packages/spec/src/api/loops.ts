import { z } from "zod";
import type { Spec, SpecDraft } from "../loop/spec";
import { rolloutSchema } from "../loop/vocabulary";
import { problemSchema } from "../problems";
import { caseStatusSchema, firingSourceSchema } from "./cases";
import { defineOperation } from "./define";
import { mandateDraftField, mandateField } from "./mandates";
import { actorSchema, instantSchema, pageFields, pageOf } from "./shared";

export const loopStatusSchema = z.enum(["proposed", "approved", "paused", "rejected", "retired"]);
export type LoopStatus = z.infer<typeof loopStatusSchema>;

export const lifecycleActs = [
  "loop_approve",
  "loop_reject",
  "loop_pause",
  "loop_resume",
  "loop_activate",
  "loop_demote",
  "loop_retire",
] as const;
export type LifecycleAct = (typeof lifecycleActs)[number];

// Only "an object" here: checkSpec does the rest, so that one refusal lists every problem of a spec.
const specObject = z.record(z.string(), z.unknown()).meta({ title: "Spec" });
export const specDraftField = specObject.describe(
  "The loop's spec. The loop-composer skill explains it.",
) as unknown as z.ZodType<SpecDraft, SpecDraft>;
const specField = specObject as unknown as z.ZodType<Spec, Spec>;

export const loopSchema = z
  .object({
    loop_id: z.string(),
    lineage_id: z.string(),
    name: z.string(),
    description: z.string(),
    version: z.int(),
    status: loopStatusSchema,
    rollout: rolloutSchema,
    owner: z.string().describe("The owner's email address."),
    owner_id: z.string(),
    owner_name: z.string(),
    proposed_by: z.string(),
    proposer: actorSchema,
    spec: specField,
    suggested_mandate: mandateField.nullable().describe("Its proposer's. The one in force is get_mandate's."),
    summary: z.string().describe("Made from the spec, never from the proposer's prose."),
    warnings: z.array(problemSchema),
    next_runs: z.array(instantSchema),
    open_cases: z.int(),
    queued_deliveries: z.int(),
    recent_outcomes: z.array(z.object({ case_id: z.string(), status: caseStatusSchema })).describe("Newest first."),
    consecutive_failures: z.int(),
    backoff_until: instantSchema.nullable(),
    paused_reason: z.string().nullable(),
    changed_actions: z
      .array(z.string())
      .describe("If it is paused for action_changed: which, each with the connection that it names."),
    quality: z.object({ pass_rate: z.number().nullable(), scored: z.int() }),
    spend_today_usd: z.number().describe("The lineage's, in the current UTC day."),
    blocked_acts: z
      .partialRecord(z.enum(lifecycleActs), z.object({ code: z.string(), reason: z.string() }))
      .describe("The lifecycle acts that the caller cannot use now, each with the reason."),
    portal_url: z.string().describe("Where its owner reads and approves it."),
    created_at: instantSchema,
    approved_at: instantSchema.nullable(),
  })
  .meta({ title: "Loop" });
export type LoopView = z.infer<typeof loopSchema>;

const firingSchema = z.object({
  firing_id: z.string(),
  source: firingSourceSchema,
  due_at: instantSchema,
  last_due_at: instantSchema.describe("Of the last skip, where like skips in a row share this item."),
  result: z.enum(["started", "queued", "skipped", "taken"]).describe("taken: by the wait_event of that case."),
  reason: z.string().nullable(),
  count: z.int(),
  case_id: z.string().nullable(),
});
export type FiringView = z.infer<typeof firingSchema>;

const composeConflictSchema = z.object({
  code: z.enum(["exists", "name_taken", "stale_revision", "not_yours", "not_found", "invalid"]),
  path: z.string(),
  message: z.string(),
  loop_id: z.string().nullable().describe("The loop that is in the way."),
});
export type ComposeConflict = z.infer<typeof composeConflictSchema>;

export const loopOperations = {
  loop_compose: defineOperation({
    method: "POST",
    path: "/v1/loops",
    summary: "Propose a loop, or a revision of one. Nothing runs until its owner approves it at portal_url.",
    grant: "operate_loops",
    status: 201,
    input: z.strictObject({
      name: z.string().trim().min(1, "Give the loop a name.").max(200),
      description: z.string().max(10_000).default(""),
      spec: specDraftField,
      suggested_mandate: mandateDraftField
        .optional()
        .describe("What it should be allowed to change without asking. It has no force until the owner sets it."),
    }),
    output: loopSchema,
  }),
  check_spec: defineOperation({
    method: "POST",
    path: "/v1/spec-checks",
    summary: "Check a draft spec as compose would, and store nothing. Its problems are the answer, not a refusal.",
    grant: "operate_loops",
    tool: false,
    input: z.strictObject({
      spec: specDraftField,
      name: z.string().trim().optional().describe("The name that it would be proposed under."),
      suggested_mandate: mandateDraftField.optional(),
    }),
    output: z.object({
      errors: z.array(problemSchema),
      warnings: z.array(problemSchema),
      spec: specField
        .nullable()
        .describe("With its defaults, also if it names what the Mind lacks. Null if it is wrong in itself."),
      summary: z.string().nullable().describe("Null if there are errors."),
      conflict: composeConflictSchema.nullable().describe("Why compose would make no new loop of a sound spec."),
    }),
  }),
  list_loops: defineOperation({
    method: "GET",
    path: "/v1/loops",
    summary: "List loops, newest first.",
    grant: "read",
    input: z.strictObject({
      status: loopStatusSchema.optional(),
      name: z.string().optional().describe("The exact name."),
      search: z.string().optional().describe("Part of the name, in any case."),
      rollout: rolloutSchema.optional(),
      lineage_id: z.string().optional(),
      live: z.boolean().optional().describe("Leave out rejected and retired loops."),
      ...pageFields,
    }),
    output: pageOf(loopSchema),
  }),
  get_loop: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}",
    summary: "Read a loop: its spec, summary, state and next runs.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string() }),
    output: loopSchema,
  }),
  list_firings: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/firings",
    summary: "List a loop's occasions to start a case, and why some were skipped.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string(), ...pageFields }),
    output: pageOf(firingSchema),
  }),
};
