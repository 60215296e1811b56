import { specLimits } from "../limits";
import { hasTemplate } from "../templates/syntax";
import { cronSeries } from "../time/cron";
import { isTimeZone } from "../time/zones";
import { nearest, quote } from "../words";
import type { Checking } from "./draft";
import { checkDuration } from "./fields";
import type { Report } from "./report";
import { checkLoneTemplate, checkTemplates, inWebhook } from "./templates";

// A cron names no year, so one that occurs after any fixed instant occurs for ever.
const SOME_INSTANT = 1_700_000_000_000;

export function checkTrigger(checking: Checking): void {
  const { draft, report } = checking;
  const { every, cron, timezone, webhook } = draft.trigger ?? {};
  checkDuration(every, ["trigger", "every"], report, specLimits.shortestIntervalMs);
  if (cron !== undefined) checkCron(cron, report);
  if (timezone !== undefined && !isTimeZone(timezone)) {
    const near = nearest(timezone, Intl.supportedValuesOf("timeZone"));
    const wayOut = near ? `Did you mean ${quote(near)}?` : 'Write an IANA name, such as "Europe/Rome".';
    report.error(["trigger", "timezone"], `There is no time zone ${quote(timezone)}. ${wayOut}`);
  }
  if (webhook?.filter !== undefined) {
    checkLoneTemplate(webhook.filter, ["trigger", "webhook", "filter"], inWebhook, checking);
  }
  if (webhook?.id !== undefined) {
    const path = ["trigger", "webhook", "id"];
    checkTemplates(webhook.id, path, inWebhook, checking);
    if (!hasTemplate(webhook.id)) {
      report.error(
        path,
        'With a fixed id, every later delivery is a repeat. Write a template, such as "{{ trigger.body.id }}".',
      );
    }
  }
  if ((every ?? cron ?? webhook) === undefined) return;
  for (const [index, input] of (draft.inputs ?? []).entries()) {
    if (!input?.required || (input.default ?? null) !== null) continue;
    const path = ["inputs", index, "default"];
    const required = `The input ${quote(input.name)} is required`;
    if (webhook) {
      const wayOut = 'Give it a default, such as "{{ trigger.body.name }}", or make it optional.';
      report.warn(path, `${required}, and a delivery gives no inputs, so its case will fail. ${wayOut}`);
    } else {
      report.error(path, `${required}, and a schedule gives no inputs. Give it a default, or make it optional.`);
    }
  }
}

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
