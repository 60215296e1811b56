import type { z } from "zod";
import type { Json } from "../../json";
import type { Checking } from "../check/draft";

/** The slots of a scheduled trigger, as milliseconds since the epoch. */
export interface Schedule {
  /** The anchor itself for `every`, and the first occurrence after it for `cron`. */
  first(): number | null;
  /** The next slot, always strictly later than `ms`. */
  after(ms: number): number | null;
  /** Given a slot that is due: the latest one that is, and how many from the given one on came before that. */
  dueBetween(fromSlotMs: number, nowMs: number): { latest: number; missed: number };
}

interface TriggerField {
  /** Begins a sentence. */
  label: string;
  implied?: Json;
  /** It is a condition, and a stricter one is harmless. */
  isFilter?: boolean;
  /** Setting it where it was not is harmless. */
  onlyHoldsBack?: boolean;
  /** The consequence of a change, as a sentence for the owner. */
  says: string;
}

/** All that this package knows of one kind of trigger. */
export interface TriggerDescriptor<
  Schema extends z.ZodObject,
  Trigger = z.infer<Schema>,
  Setting extends string = keyof Trigger[keyof Trigger] & string,
> {
  schema: Schema;
  /** Shown to an author who has written none of the kinds. */
  example: string;
  /** The `trigger.source` of the cases that it starts. */
  source: "schedule" | "webhook" | "manual";
  /** For a kind whose settings stand under its key: each one, as the diff judges it. Any change to one widens. */
  fields?: Record<Setting, TriggerField>;
  /** What compose refuses or warns of, beyond what `schema` says. */
  check?(trigger: Partial<Trigger>, checking: Checking): void;
  /** When a loop runs, as a phrase with a capital and no full stop: "Every 5 minutes". */
  describe(trigger: Trigger): string;
  /** The anchor is the instant of approval. Throws if the schedule is broken. */
  schedule?(trigger: Trigger, anchorMs: number): Schedule;
}
