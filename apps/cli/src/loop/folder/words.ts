import { countOf } from "@loopgate/spec";
import { oneLine } from "../../terminal/output";
import { describeDiff } from "../diff";
import { describeVerdict } from "../replay";
import type { Plan, PlannedLoop } from "./read";

export function widens({ diff }: PlannedLoop): boolean {
  return diff?.changes.some((change) => change.widens) ?? false;
}

function standingOf({ result, loop, spec }: PlannedLoop): string {
  if (result === "new") return "new";
  if (result === "changed") return `changed, to be version ${spec.version}`;
  const which = `version ${loop?.version}, ${loop?.status}`;
  return result === "suggests" ? `unchanged (${which}), but it suggests another mandate` : `unchanged (${which})`;
}

function linesOf({ result, diff, replay, warnings }: PlannedLoop): string[] {
  return [
    ...(diff ? describeDiff(diff) : []),
    ...(replay ? describeVerdict(replay) : []),
    ...(result === "unchanged" ? [] : warnings.map(({ path, message }) => oneLine(`Warning: ${path}: ${message}`))),
  ].filter(Boolean);
}

function headlineOf({ loops }: Plan): string {
  const count = (...results: string[]): number => loops.filter(({ result }) => results.includes(result)).length;
  const widening = countOf(loops.filter(widens).length, "loop widens", "loops widen");
  return `${count("new")} new, ${count("changed")} changed, ${count("unchanged", "suggests")} unchanged. ${widening}.`;
}

export function describeWithoutFile({ without_file }: Pick<Plan, "without_file">): string[] {
  return without_file.map((name) => `${oneLine(name)}: has no file here, and is left as it is`);
}

export function planAsText(plan: Plan): string[] {
  const loops = plan.loops.flatMap((loop) => [
    `${oneLine(loop.name)}: ${standingOf(loop)}`,
    ...linesOf(loop).map((line) => `  ${line}`),
  ]);
  return [...loops, ...describeWithoutFile(plan), "", headlineOf(plan)];
}

/** Whatever a spec's author wrote is set as code, so it can link, mention and hide nothing. */
export function planAsMarkdown(plan: Plan): string[] {
  const fenceFor = (text: string, least: number): string =>
    "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
  const code = (text: string): string => `${fenceFor(text, 1)} ${oneLine(text)} ${fenceFor(text, 1)}`;
  const loops = plan.loops.flatMap((loop) => {
    const lines = linesOf(loop);
    const fence = fenceFor(lines.join(), 3);
    const heading = `${code(loop.name)}: ${standingOf(loop)}${widens(loop) ? ", and it **widens**" : ""}`;
    return ["", heading, ...(lines.length > 0 ? ["", `${fence}text`, ...lines, fence] : [])];
  });
  const left = plan.without_file.map(code).join(", ");
  return [
    "### Loopgate plan",
    "",
    headlineOf(plan),
    ...loops,
    ...(left ? ["", `With no file here, and left as they are: ${left}`] : []),
  ];
}
