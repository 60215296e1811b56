import { connectionKindsFor } from "../connections";
import { specDefaults } from "../program";
import { isAbove } from "../vocabulary";
import { quote } from "../words";
import { checkModelRole } from "./calls";
import type { Checking } from "./draft";
import { checkAudience, checkConnection, checkDuration } from "./fields";
import { checkLoneTemplate, inCase } from "./templates";

/** The quality, escalation, autonomy and budget blocks. */
export function checkBlocks(checking: Checking): void {
  const { draft, report } = checking;
  checkRubrics(checking);

  const { to, channel = "queue" } = draft.escalation ?? {};
  checkAudience(to, ["escalation", "to"], checking);
  const carriers = [...connectionKindsFor("messages"), "http"] as const;
  if (channel !== "queue") checkConnection(channel, carriers, ["escalation", "channel"], checking);

  const { auto_run_max: unasked, effect_ceiling: ceiling } = draft.autonomy ?? {};
  if (unasked && ceiling && isAbove(unasked, ceiling)) {
    report.error(
      ["autonomy", "auto_run_max"],
      `auto_run_max (${unasked}) is above effect_ceiling (${ceiling}). Lower it, or raise the ceiling.`,
    );
  }

  checkDuration(draft.budget?.max_wall_clock, ["budget", "max_wall_clock"], report);
  checkDuration(draft.budget?.max_backoff, ["budget", "max_backoff"], report, 0);
}

function checkRubrics(checking: Checking): void {
  const names = new Set<string>();
  for (const [index, { name, assert, judge, role } = {}] of (checking.draft.quality?.rubrics ?? []).entries()) {
    const path = ["quality", "rubrics", index];
    if (name !== undefined) {
      if (names.has(name))
        checking.report.error([...path, "name"], `Two rubrics are named ${quote(name)}. Rename one.`);
      names.add(name);
    }
    if (assert !== undefined) checkLoneTemplate(assert, [...path, "assert"], inCase, checking);
    if (judge !== undefined) checkModelRole(role ?? specDefaults.judgeRole, [...path, "role"], checking);
  }
}
