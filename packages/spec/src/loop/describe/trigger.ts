import cronstrue from "cronstrue";
import { specDefaults } from "../program";
import type { Trigger } from "../spec";
import { describeDuration, parseDuration } from "../time/duration";

const deliveries = {
  token: "webhook delivery that carries its token",
  github: "signed webhook delivery from GitHub",
  stripe: "signed webhook delivery from Stripe",
  standard: "signed webhook delivery",
};

/** When a loop runs, as a phrase with a capital and no full stop: "Every 5 minutes". */
export function describeTrigger(trigger: Trigger): string {
  if ("every" in trigger) {
    const ms = parseDuration(trigger.every);
    return `Every ${ms === undefined ? trigger.every : describeDuration(ms).replace(/^1 (\w+)$/, "$1")}`;
  }
  if ("cron" in trigger) return `${describeCron(trigger.cron)} (${trigger.timezone ?? specDefaults.timezone})`;
  if ("webhook" in trigger) {
    const { verify = specDefaults.verify, filter } = trigger.webhook;
    return `On each ${deliveries[verify]}${filter === undefined ? "" : ", if it passes a filter"}`;
  }
  return "Only when started by hand";
}

function describeCron(text: string): string {
  const cron = text.trim().toLowerCase().replace("@midnight", "@daily");
  try {
    const words = cronstrue.toString(cron, { use24HourTimeFormat: true });
    return /^At \d\d:\d\d( and \d\d:\d\d)?$/.test(words) ? `${words}, every day` : words;
  } catch {
    // The two libraries differ on rare forms, and a schedule that runs must still be shown.
    return `On the cron schedule ${text.trim()}`;
  }
}
