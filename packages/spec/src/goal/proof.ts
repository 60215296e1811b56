import { z } from "zod";
import { countOf } from "../loop/words";
import { prose } from "./vocabulary";

/** From the strongest to the weakest. */
export const proofs = ["proven", "checked", "reported"] as const;
export const proofSchema = z.enum(proofs);
export type Proof = z.infer<typeof proofSchema>;

export const runnerNameField = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,79}$/, "Use up to 80 letters, digits, dots, dashes and underscores, such as laptop.");

export const workspaceRequestSchema = z.strictObject({
  machine: prose(200),
  folder: prose(2000),
  branch: prose(300).optional(),
});

export const workspaceSchema = z.object({
  machine: z.string(),
  folder: z.string(),
  branch: z.string().nullable(),
  commit: z.string().nullable().describe("On the goal's own branch, the commit that holds its work."),
});
export type Workspace = z.infer<typeof workspaceSchema>;

export const MOST_PATHS = 100;
export const LONGEST_DIFF = 60_000;
const pathsField = z.array(z.string().max(1000)).max(MOST_PATHS);

export const changesSchema = z.object({
  files: z.int().min(0),
  insertions: z.int().min(0),
  deletions: z.int().min(0),
  paths: pathsField.describe(`The first ${MOST_PATHS}.`),
  protected: pathsField.describe("The protected files that were edited or deleted."),
  needs_review: z.boolean().describe("One of them may change only if a person accepts it."),
  partial: z.boolean().describe("The work began in another folder, so some of it may be left out."),
  diff: z.string().max(LONGEST_DIFF).optional().describe("Kept only where a review gate will show it."),
});
export type Changes = z.infer<typeof changesSchema>;

export function describeChanges({ files, insertions, deletions }: Changes): string {
  return files === 0 ? "No file changed" : `${countOf(files, "file")} changed, +${insertions} −${deletions} lines`;
}

const effortFields = { attempts: z.int(), spend_usd: z.number() };

export const followsSchema = z.object({
  goals: z.array(z.object({ goal_id: z.string(), slug: z.string(), ...effortFields })).describe("The newest first."),
  ...effortFields,
});
export type Follows = z.infer<typeof followsSchema>;

export const runnerReportSchema = z.strictObject({
  name: runnerNameField,
  session: prose(200).describe("Tells this process from another of the same name."),
  machine: prose(200),
  folder: prose(2000),
  parallel: z.int().min(1).max(64),
  accepts_agents: z.boolean(),
  allowed_checks: z.array(prose(4000)).max(100),
  goal_ids: z.array(z.guid()).max(64).describe("The goals that it is driving now."),
  stopped: z.boolean().optional(),
});
export type RunnerReport = z.infer<typeof runnerReportSchema>;

export const runnerSchema = z
  .object({
    ...runnerReportSchema.omit({ goal_ids: true, stopped: true }).shape,
    owner_id: z.string(),
    owner_name: z.string(),
    online: z.boolean().describe("It has reported in the last minute, and has not stopped."),
    last_seen_at: z.string().meta({ format: "date-time" }),
    goals: z
      .array(z.object({ goal_id: z.string(), slug: z.string() }))
      .describe("The open goals that it was driving when it was last seen."),
  })
  .meta({ title: "Runner" });
export type Runner = z.infer<typeof runnerSchema>;

/** A runner's sessions end with its name, by which it knows its own goals after a crash. */
export function isRunnerSession(session: string | null | undefined, runner: string): boolean {
  return session?.endsWith(`@${runner}`) ?? false;
}
