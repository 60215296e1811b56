import { z } from "zod";
import { canonicalJson, type Json, jsonSchema } from "../../json";
import type { Audience } from "../nodes";

export const specChangeSchema = z
  .object({
    path: z.string().describe("In the new spec, or in the old one for a node that was removed."),
    kind: z.enum(["added", "removed", "changed"]),
    text: z.string().describe("The change in plain words."),
    widens: z
      .enum(["effects", "autonomy", "audience", "budget"])
      .nullable()
      .describe("What the loop gets more of, if anything."),
    before: jsonSchema.optional(),
    after: jsonSchema.optional(),
  })
  .meta({ title: "SpecChange" });
export type SpecChange = z.infer<typeof specChangeSchema>;
export type Widening = SpecChange["widens"];

export function differs(before: unknown, after: unknown): boolean {
  return canonicalJson(before) !== canonicalJson(after);
}

export function changeOf(path: string, before: unknown, after: unknown, text: string, widens: Widening): SpecChange {
  if (before === undefined) return { path, kind: "added", text, widens, after: after as Json };
  if (after === undefined) return { path, kind: "removed", text, widens, before: before as Json };
  return { path, kind: "changed", text, widens, before: before as Json, after: after as Json };
}

/** The owner can always act on a loop, so adding them widens nothing. */
export function addsPeople(before: Audience, after: Audience): boolean {
  const known = new Set(["owner", before].flat().map((member) => member.toLowerCase()));
  return [after].flat().some((member) => !known.has(member.toLowerCase()));
}
