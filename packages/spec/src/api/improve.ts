import { z } from "zod";
import { defineOperation } from "./define";
import { actorSchema, instantSchema, pageFields, pageOf } from "./shared";

const tierField = z.literal([0, 1, 2]);
const kindSchema = z.enum(["pacing", "tier_floors", "skill"]);

const lessonSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("pacing"), iteration_s: z.number().describe("The median working time an iteration.") }),
  z.object({
    kind: z.literal("tier_floors"),
    floors: z.array(z.object({ work: z.string().describe("The slug that its objective makes."), tier: tierField })),
  }),
  z.object({
    kind: z.literal("skill"),
    name: z.string(),
    content: z.string().describe("Markdown."),
    commands: z.array(z.string()).describe("The checks that it recommends."),
  }),
]);
/** What a proposal would change. */
export type Lesson = z.infer<typeof lessonSchema>;

const lessonScoreSchema = z.object({
  verdict: z.enum(["passed", "failed", "too_few"]),
  scored: z.int().describe("Goals that it was not made from, and that it says something about."),
  right: z.int(),
  reason: z.string(),
});
export type LessonScore = z.infer<typeof lessonScoreSchema>;

const boundsSchema = z.strictObject({ min_tier: tierField, max_tier: tierField });
export type TierBounds = z.infer<typeof boundsSchema>;

const improvementSchema = z
  .object({
    improvement_id: z.string(),
    status: z.enum(["proposed", "adopted", "retired"]),
    lesson: lessonSchema,
    summary: z.string(),
    made_from: z.array(z.string()).describe("The ids of the goals that it was made from."),
    replay: lessonScoreSchema.extend({ at: instantSchema }).nullable().describe("The latest."),
    proposed_at: instantSchema,
    adopted_at: instantSchema.nullable(),
    adopted_by: actorSchema.nullable(),
  })
  .meta({ title: "Improvement" });
export type Improvement = z.infer<typeof improvementSchema>;

const oneImprovement = { input: z.strictObject({ improvement_id: z.string() }), output: improvementSchema };

export const improveOperations = {
  get_learning: defineOperation({
    method: "GET",
    path: "/v1/learning",
    summary: "Read how much there is to learn from, the bounds on tier floors, and what is proposed and adopted.",
    grant: "read",
    tool: false,
    input: z.strictObject({}),
    output: z.object({ finished_goals: z.int(), bounds: boundsSchema, improvements: z.array(improvementSchema) }),
  }),
  put_tier_bounds: defineOperation({
    method: "PUT",
    path: "/v1/learning/bounds",
    summary: "Set the lowest and the highest tier that a learned floor may be. They bind adopted floors too.",
    grant: "manage_loops",
    personOnly: true,
    input: boundsSchema,
    output: boundsSchema,
  }),
  propose_improvements: defineOperation({
    method: "POST",
    path: "/v1/improvements",
    summary: "Propose what finished goals teach, in place of earlier proposals. The newest goals are kept for replay.",
    grant: "operate_loops",
    tool: false,
    input: z.strictObject({}),
    output: z.object({
      proposed: z.array(improvementSchema),
      skipped: z.array(z.object({ kind: kindSchema, reason: z.string() })),
    }),
  }),
  list_improvements: defineOperation({
    method: "GET",
    path: "/v1/improvements",
    summary: "List improvements, newest first, the retired ones included.",
    grant: "read",
    tool: false,
    input: z.strictObject(pageFields),
    output: pageOf(improvementSchema),
  }),
  replay_improvement: defineOperation({
    method: "POST",
    path: "/v1/improvements/{improvement_id}/replay",
    summary: "Score a proposal on finished goals that it was not made from. Nothing is run again.",
    grant: "operate_loops",
    tool: false,
    ...oneImprovement,
  }),
  adopt_improvement: defineOperation({
    method: "POST",
    path: "/v1/improvements/{improvement_id}/adopt",
    summary: "Adopt a proposal whose replay passed. It takes the place of the adopted one of its kind.",
    grant: "manage_loops",
    personOnly: true,
    ...oneImprovement,
  }),
  retire_improvement: defineOperation({
    method: "POST",
    path: "/v1/improvements/{improvement_id}/retire",
    summary: "Turn a proposal down, or stop applying what was adopted. Goals that have started keep it.",
    grant: "manage_loops",
    personOnly: true,
    ...oneImprovement,
  }),
};
