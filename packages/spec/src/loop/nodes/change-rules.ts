import type { Json } from "../../json";
import { addsPeople, type Widening } from "../diff/change";
import { parseDuration } from "../time/duration";
import type { Audience } from "./common";
import type { Way } from "./descriptor";

/** What a change to one field does. With nothing set, it is harmless. */
export interface Verdict {
  widens?: NonNullable<Widening>;
  /** The consequence, as a sentence for the owner. */
  says?: string;
  /** A step may now leave this way where it did not, which is harmless unless that route leads on to something. */
  mayLeave?: Way;
}

/** Is given what the field means in each version, so a default is filled in. */
export type ChangeRule = (before: Json | undefined, after: Json | undefined) => Verdict;

/** A number, or a duration in milliseconds. A limit that is not set is endless, and a template is NaN. */
function sizeOf(value: Json | undefined): number {
  if (value === undefined) return Infinity;
  return typeof value === "string" ? (parseDuration(value) ?? NaN) : Number(value);
}

/** For a number or a duration. Where a template hides the direction, both verdicts hold. */
export function byDirection({ up, down }: { up?: Verdict; down?: Verdict }): ChangeRule {
  return (before, after) => ({
    ...(!(sizeOf(after) <= sizeOf(before)) && up),
    ...(!(sizeOf(after) >= sizeOf(before)) && down),
  });
}

/** Fewer people are harmless, but may leave a question unanswered. */
export const byPeople: ChangeRule = (before = [], after = []) =>
  addsPeople(before as Audience, after as Audience)
    ? { widens: "audience", says: "Other people see the case and can act on it." }
    : { mayLeave: "timeout" };
