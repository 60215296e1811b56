import { z } from "zod";
import { cronTrigger } from "./cron";
import type { Schedule, TriggerDescriptor } from "./descriptor";
import { everyTrigger } from "./every";
import { manualTrigger } from "./manual";
import { webhookTrigger } from "./webhook";

export type { Schedule } from "./descriptor";

/** Every kind of trigger, under the one key that tells it from the others. */
export const triggerKinds = { every: everyTrigger, cron: cronTrigger, webhook: webhookTrigger, manual: manualTrigger };
export type TriggerKind = keyof typeof triggerKinds;

export const triggerSchema = z
  .union(Object.values(triggerKinds).map(({ schema }) => schema))
  .meta({ title: "trigger" });
export type Trigger = z.infer<typeof triggerSchema>;

/** A draft's trigger that is of no kind starts nothing by itself. */
function triggerKindOf(trigger: object): TriggerKind {
  return (Object.keys(triggerKinds) as TriggerKind[]).find((kind) => kind in trigger) ?? "manual";
}

export function triggerTraitsOf(trigger: object): TriggerDescriptor<z.ZodObject, object, string> {
  return triggerKinds[triggerKindOf(trigger)];
}

/** When a loop runs, as a phrase with a capital and no full stop: "Every 5 minutes". */
export function describeTrigger(trigger: Trigger): string {
  return triggerTraitsOf(trigger).describe(trigger);
}

/** Null for a trigger with no schedule. The anchor is the instant of approval. Throws if the schedule is broken. */
export function scheduleOf(trigger: Trigger, anchorMs: number): Schedule | null {
  return triggerTraitsOf(trigger).schedule?.(trigger, anchorMs) ?? null;
}
