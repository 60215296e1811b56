import { z } from "zod";
import { canonicalJson, type Json, jsonSchema } from "../../json";
import type { Audience } from "../nodes";

export const specChangeSchema = z
  .object({
    path: z.string().describe("In the new spec, or in the old one for a node that was removed."),
    kind: z.enum(["added", "removed", "changed"]),
    text: z.string().describe("The change in plain words. For a widening it begins with the consequence."),
    widens: z
      .enum(["effects", "autonomy", "audience", "budget"])
      .nullable()
      .describe("What the loop gets more of. Null only if the change is shown to be harmless."),
    consequence: z.string().optional().describe("For a widening: the first part of text, which says what can happen."),
    calls: z.array(z.string()).optional().describe("For a widening: the actions whose calls it can alter."),
    before: jsonSchema.optional(),
    after: jsonSchema.optional(),
  })
  .meta({ title: "SpecChange" });
export type SpecChange = z.infer<typeof specChangeSchema>;
export type Widening = SpecChange["widens"];

export function differs(before: unknown, after: unknown): boolean {
  return canonicalJson(before) !== canonicalJson(after);
}

/** A change that widens nothing, until `widen` says otherwise. */
export function changeOf(path: string, before: unknown, after: unknown, text: string): SpecChange {
  if (before === undefined) return { path, kind: "added", text, widens: null, after: after as Json };
  if (after === undefined) return { path, kind: "removed", text, widens: null, before: before as Json };
  return { path, kind: "changed", text, widens: null, before: before as Json, after: after as Json };
}

/** The first consequence that is found is the one that is told. */
export function widen(
  change: SpecChange,
  widens: NonNullable<Widening>,
  consequence: string,
  calls: string[],
): SpecChange {
  if (!change.widens) Object.assign(change, { widens, consequence, text: `${consequence} ${change.text}` });
  change.calls = [...new Set([...(change.calls ?? []), ...calls])];
  return change;
}

/** The owner can always act on a loop, so adding them widens nothing. */
export function addsPeople(before: Audience, after: Audience): boolean {
  // An address has no case, and a team's name has.
  const members = (audience: Audience): string[] =>
    [audience].flat().map((name) => (name.startsWith("team:") ? name : name.toLowerCase()));
  const known = new Set(["owner", ...members(before)]);
  return members(after).some((member) => !known.has(member));
}
