import type { MandateView, OutputOf, Problem } from "@loopgate/spec";
import { details, localTime, table } from "../terminal/layout";
import { oneLine } from "../terminal/output";

const CALLS_SHOWN = 20;

function warningLines(warnings: Problem[]): string {
  return warnings.map(({ path, message }) => oneLine(`${path}: ${message}`)).join("\n");
}

export function describeMandateView({ text, usage, warnings, set_by, set_at }: MandateView): string[] {
  const facts = details({
    Mandate: oneLine(text),
    "Set by": set_by && `${set_by.name}, ${localTime(set_at)}`,
    Warnings: warningLines(warnings),
  });
  if (usage.length === 0) return [facts];
  const limits = table(usage, {
    action: (limit) => limit.action,
    limit: (limit) => limit.text,
    used: ({ used, value }) => (value === null ? used : `${used} (${value})`),
    "in shadow": (limit) => limit.used_in_shadow,
  });
  return [facts, "", limits];
}

export function describeTrial({ run, ask, refuse, calls, text, warnings }: OutputOf<"try_mandate">): string[] {
  const counts = `${run} would have gone out, ${ask} would have asked and ${refuse} would have been refused`;
  const facts = details({
    Mandate: oneLine(text),
    Trial: calls.length > 0 ? `Of the last ${calls.length}, ${counts}.` : "The loop has not held or sent a change yet.",
    Warnings: warningLines(warnings),
  });
  const stopped = calls.filter(({ verdict }) => verdict !== "run").reverse();
  if (stopped.length === 0) return [facts];
  const newest = table(stopped.slice(0, CALLS_SHOWN), {
    at: (call) => localTime(call.at),
    case: (call) => call.case_id,
    action: (call) => call.action,
    verdict: (call) => call.verdict,
    reason: (call) => call.reason,
  });
  return [facts, "", newest, ...(stopped.length > CALLS_SHOWN ? ["--json lists them all."] : [])];
}
