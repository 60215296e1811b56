import cronstrue from "cronstrue";
import { z } from "zod";
import type { Report } from "../check/report";
import { specDefaults } from "../program";
import { cronSeries } from "../time/cron";
import { isTimeZone } from "../time/zones";
import { nearest, quote } from "../words";
import type { Schedule, TriggerDescriptor } from "./descriptor";

// A cron names no year, so one that occurs after any fixed instant occurs for ever.
const SOME_INSTANT = 1_700_000_000_000;

const schema = z.strictObject({
  cron: z.string().describe('Run on five cron fields, such as "0 9 * * 1-5", or on @daily and its kin.'),
  timezone: z.string().optional().describe("For cron: an IANA zone, such as Europe/Rome. Default: UTC."),
});

export const cronTrigger: TriggerDescriptor<typeof schema> = {
  schema,
  example: '{"cron": "0 9 * * 1-5"}',
  source: "schedule",

  check({ cron, timezone }, { report }): void {
    if (cron !== undefined) checkCron(cron, report);
    if (timezone !== undefined && !isTimeZone(timezone)) {
      const near = nearest(timezone, Intl.supportedValuesOf("timeZone"));
      const wayOut = near ? `Did you mean ${quote(near)}?` : 'Write an IANA name, such as "Europe/Rome".';
      report.error(["trigger", "timezone"], `There is no time zone ${quote(timezone)}. ${wayOut}`);
    }
  },

  describe: ({ cron, timezone = specDefaults.timezone }) => `${describeCron(cron)} (${timezone})`,

  schedule({ cron, timezone = specDefaults.timezone }, anchorMs): Schedule {
    const series = cronSeries(cron, timezone);
    return {
      first: () => series.after(anchorMs),
      after: (ms) => series.after(ms),
      dueBetween: (fromSlotMs, nowMs) => series.dueBetween(fromSlotMs, nowMs),
    };
  },
};

function checkCron(cron: string, report: Report): void {
  const path = ["trigger", "cron"];
  try {
    if (cronSeries(cron, "UTC").after(SOME_INSTANT) === null) {
      throw new Error(`${quote(cron)} never occurs. Check that its day exists in its month.`);
    }
  } catch (error) {
    report.error(path, (error as Error).message);
    return;
  }
  const [minute, hour, day = "*", month, weekday = "*"] = cron.trim().split(/\s+/);
  if (/^[*?]$/.test(day) || /^([*?]$|\+)/.test(weekday)) return;
  const first = `${minute} ${hour} * ${month} ${/^\w+$/.test(weekday) ? weekday : 1}#1`;
  report.warn(
    path,
    "It sets both the day of the month and the day of the week, so it runs when either one matches. " +
      `For the first such weekday of a month, write ${quote(first)}.`,
  );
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
