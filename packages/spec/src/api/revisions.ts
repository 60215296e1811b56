import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "../json";
import { specChangeSchema } from "../loop/diff/change";
import { rolloutSchema } from "../loop/vocabulary";
import { boundSchema } from "../mandate/bound";
import { problemSchema } from "../problems";
import { caseStatusSchema, caseTriggerSchema, firingSourceSchema, outcomeSchema, stepSchema } from "./cases";
import { defineOperation } from "./define";
import { loopSchema, specDraftField } from "./loops";
import { mandateDraftField } from "./mandates";
import { pickedSchema } from "./picks";
import { actorSchema, deletedSchema, instantSchema, pageFields, pageOf } from "./shared";

const regressionSchema = z
  .object({
    regression_id: z.string(),
    name: z.string(),
    lineage_id: z.string(),
    loop_id: z.string().describe("The revision that ran the case."),
    case_id: z.string().describe("The case itself may have passed retention."),
    status: caseStatusSchema.describe("How the case ended."),
    rollout: rolloutSchema,
    pinned_by: actorSchema,
    pinned_at: instantSchema,
  })
  .meta({ title: "Regression" });
export type RegressionView = z.infer<typeof regressionSchema>;

const replaySideSchema = z
  .object({
    status: caseStatusSchema,
    outcome: outcomeSchema.nullable(),
    mutations: z.array(
      z.object({
        action: z.string(),
        args: jsonSchema.describe("Before any approver's edit."),
        how: z.enum(["unasked", "asked", "held"]).describe("Sent by itself, put on a card first, or held in shadow."),
        asked: z.boolean().optional().describe("Of a held one: whether a person would have had a say first."),
      }),
    ),
    steps: z.array(stepSchema.pick({ id: true, node: true, status: true })),
  })
  .meta({ title: "ReplaySide" });

const replayedCaseSchema = z.object({
  case_id: z.string(),
  verdict: z.enum(["same", "different", "unrecorded"]),
  differences: z.array(z.string()).describe("In plain words. A case that is same may have a remark here too."),
  started_at: instantSchema,
  inputs: jsonObjectSchema,
  before: replaySideSchema.describe("What the case did."),
  after: replaySideSchema.describe("What it would do under this revision."),
  abridged: z.boolean().describe("Long values and lists are cut short here. The verdict was reached on the whole."),
});
export type ReplayedCase = z.infer<typeof replayedCaseSchema>;

const replayedRegressionSchema = replayedCaseSchema.extend({ regression_id: z.string(), name: z.string() });
export type ReplayedRegression = z.infer<typeof replayedRegressionSchema>;

const probeSchema = replayedCaseSchema
  .extend({
    text: z.string().describe("What was moved, and what each revision then does."),
    words: z.object({ changed: z.string(), before: z.string(), after: z.string() }).describe("The parts of text."),
    widens: z.boolean().describe("This revision would make a change that the other would not, or would ask less."),
    changed: z.array(z.object({ path: z.string(), before: jsonSchema, after: jsonSchema })),
    before: replaySideSchema.describe("What the revision in force would do."),
  })
  .meta({ title: "Probe" });
export type Probe = z.infer<typeof probeSchema>;

export const replaySchema = z
  .object({
    replay_id: z.string(),
    loop_id: z.string(),
    verdict: z
      .enum(["same", "differs", "untested"])
      .describe("differs: a regression, a recent case or a probe is not same. untested: nothing tried some change."),
    untested: z.array(z.string()).describe("In plain words, what no case and no probe has tried."),
    passed: z.boolean().describe("Every regression is same, which is also true if there is none."),
    current: z.boolean().describe("No regression was pinned or deleted since it began."),
    replayed_by: actorSchema,
    replayed_at: instantSchema,
    waiver: z
      .object({ regression_ids: z.array(z.string()), note: z.string(), by: actorSchema, at: instantSchema })
      .nullable()
      .describe("The differences that were accepted when this revision was approved."),
    regressions: z.array(replayedRegressionSchema).describe("Those that are not same come first."),
    history: z.array(replayedCaseSchema).describe("The last 50 ended cases, newest first. They gate nothing."),
    probes: z
      .array(probeSchema)
      .describe("Past cases with a value moved to a changed bound, on which the revisions differ. They gate nothing."),
  })
  .meta({ title: "Replay" });
export type ReplayView = z.infer<typeof replaySchema>;

const revisionDiffSchema = z.object({
  against: loopSchema
    .pick({ loop_id: true, version: true, status: true, rollout: true, spec: true })
    .nullable()
    .describe("Null for a first version."),
  changes: z
    .array(
      specChangeSchema.extend({
        mandate: boundSchema.optional().describe("Of a widening: whether the mandate still bounds it."),
      }),
    )
    .describe("Whatever lets the loop do more comes first."),
});
export type RevisionDiff = z.infer<typeof revisionDiffSchema>;

const previewSchema = z.object({
  result: z
    .enum(["new", "changed", "unchanged", "suggests"])
    .describe("suggests: the spec is unchanged, and the suggested mandate is another."),
  loop: loopSchema
    .pick({ loop_id: true, version: true, status: true })
    .nullable()
    .describe("The revision that has this spec, or that it would supersede."),
  spec: loopSchema.shape.spec.describe("What to compose, with version and supersedes filled in."),
  warnings: z.array(problemSchema),
  diff: revisionDiffSchema.nullable(),
  replay: z
    .object(replaySchema.shape)
    .pick({ verdict: true, untested: true, regressions: true, history: true, probes: true })
    .nullable(),
});
export type RevisionPreview = z.infer<typeof previewSchema>;

const madeUpResultSchema = z.strictObject({
  output: jsonSchema.optional(),
  error: z
    .union([z.string(), z.strictObject({ code: z.string().optional(), message: z.string().optional() })])
    .optional(),
  decision: z.enum(["approve", "reject", "timeout"]).optional(),
  values: jsonObjectSchema.optional(),
  picked: pickedSchema.optional(),
  times: z.int().min(1).max(10_000).optional().describe("For how many visits it holds. Default: 1."),
  note: z.string().optional(),
});

const simulationSchema = z
  .object({
    status: caseStatusSchema,
    outcome: outcomeSchema.nullable(),
    output: jsonSchema,
    steps: z.array(stepSchema),
    warnings: z.array(problemSchema).describe("Those of compose, then results that were lacking or not used."),
  })
  .meta({ title: "Simulation" });
export type SimulationView = z.infer<typeof simulationSchema>;

export const revisionOperations = {
  loop_simulate: defineOperation({
    method: "POST",
    path: "/v1/simulations",
    summary: "Try a draft spec with made-up results. Nothing is called or stored. It stops, waiting, where one lacks.",
    grant: "operate_loops",
    input: z.strictObject({
      spec: specDraftField,
      inputs: jsonObjectSchema.optional(),
      trigger: z
        .strictObject({
          source: firingSourceSchema.optional(),
          due_at: z.iso.datetime({ offset: true }).optional(),
          body: jsonSchema.optional(),
          headers: z.record(z.string(), z.string()).optional(),
          query: caseTriggerSchema.shape.query,
        })
        .optional(),
      rollout: rolloutSchema.optional().describe("Active unless given."),
      results: z
        .record(z.string(), z.array(madeUpResultSchema))
        .optional()
        .describe("By node id, one for each visit: {output}, {error} or {decision, values, picked}."),
      mandate: mandateDraftField.optional().describe("Run it under this mandate, with its limits unused."),
      assume_connections: z.boolean().optional().describe("Take the connections that it names as set up."),
    }),
    output: simulationSchema,
  }),
  preview_revision: defineOperation({
    method: "POST",
    path: "/v1/revision-previews",
    summary: "Compare a draft with the loop of that name: its diff and its replay. Nothing is stored.",
    grant: "operate_loops",
    input: z.strictObject({
      name: z.string().trim().min(1, "Give the loop a name.").max(200),
      spec: specDraftField.describe("Its version and supersedes are ignored."),
      suggested_mandate: mandateDraftField.optional(),
    }),
    output: previewSchema,
  }),
  pin_regression: defineOperation({
    method: "POST",
    path: "/v1/loops/{loop_id}/regressions",
    summary: "Pin an ended case, so that every later revision is replayed over it before approval.",
    grant: "operate_loops",
    status: 201,
    input: z.strictObject({
      loop_id: z.string(),
      case_id: z.string(),
      name: z.string().trim().min(1).max(200).optional().describe("What the case stands for."),
    }),
    output: regressionSchema,
  }),
  list_regressions: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/regressions",
    summary: "List the pinned cases of a loop's lineage.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string(), case_id: z.string().optional(), ...pageFields }),
    output: pageOf(regressionSchema),
  }),
  delete_regression: defineOperation({
    method: "DELETE",
    path: "/v1/loops/{loop_id}/regressions/{regression_id}",
    summary: "Unpin a case. A revision that awaits approval then needs a new replay.",
    grant: "manage_loops",
    tool: false,
    input: z.strictObject({ loop_id: z.string(), regression_id: z.string() }),
    output: deletedSchema,
  }),
  get_replay: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/replay",
    summary: "Read a revision's newest replay, old beside new for each case.",
    grant: "read",
    input: z.strictObject({ loop_id: z.string() }),
    output: z.object({ replay: replaySchema.nullable() }),
  }),
  get_revision_diff: defineOperation({
    method: "GET",
    path: "/v1/loops/{loop_id}/diff",
    summary: "Say in plain words what a revision changes, and which changes widen what the loop can do.",
    grant: "read",
    input: z.strictObject({
      loop_id: z.string(),
      against: z
        .string()
        .optional()
        .describe("Another revision of the lineage. By default the earlier one in force, else the one superseded."),
    }),
    output: revisionDiffSchema,
  }),
  revert_loop: defineOperation({
    method: "POST",
    path: "/v1/loops/{loop_id}/revert",
    summary: "Go back: propose this earlier revision's spec as the lineage's next revision.",
    grant: "operate_loops",
    tool: false,
    status: 201,
    input: z.strictObject({ loop_id: z.string() }),
    output: loopSchema,
  }),
};
