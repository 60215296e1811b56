import { type Json, type Problem, storableText, stringifyJson } from "@loopgate/spec";

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${storableText(text.slice(0, length - 1))}…`;
}

/** A value as a message shows it. */
export function show(value: Json): string {
  return clip(stringifyJson(value), 120);
}

export function listProblems(problems: readonly Problem[]): string {
  const listed = problems.slice(0, 5).map(({ path, message }) => `${path}: ${message}`);
  return listed.join(" ") + (problems.length > listed.length ? ` And ${problems.length - listed.length} more.` : "");
}
