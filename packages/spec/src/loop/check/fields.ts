import type { ConnectionKind } from "../connections";
import type { Audience } from "../nodes";
import { hasTemplate } from "../templates/syntax";
import { explainBadDuration, parseDuration } from "../time/duration";
import { listOf, nearest, quote, suggest } from "../words";
import type { Checking } from "./draft";
import type { Path, Report } from "./report";

const NAME = /^[A-Za-z_][\w-]{0,63}$/;
const EMAIL = /^[^\s@]{1,64}@[^\s@]{1,255}$/;

/** A node's id, or the name of an input or a field: something that a template can spell. */
export function checkName(name: string, path: Path, report: Report): void {
  if (name === "__proto__") report.error(path, '"__proto__" is reserved. Choose another name.');
  else if (!NAME.test(name)) {
    report.error(
      path,
      `${quote(name)} cannot be a name. Start with a letter, and use up to 64 letters, digits, "_" and "-".`,
    );
  }
}

export function checkDuration(text: string | undefined, path: Path, report: Report, leastMs = 1): void {
  if (text === undefined) return;
  const ms = parseDuration(text);
  if (hasTemplate(text)) report.error(path, 'This cannot be a template. Write a duration, such as "5m".');
  else if (ms === undefined) report.error(path, explainBadDuration(text));
  else if (ms < leastMs) {
    report.error(
      path,
      `${quote(text)} is too short. Write at least "${leastMs < 1000 ? `${leastMs}ms` : `${leastMs / 1000}s`}".`,
    );
  }
}

/** The owner approves what a loop can reach, so that cannot be left to run time. */
export function isLiteral(text: string, what: string, path: Path, report: Report): boolean {
  if (hasTemplate(text)) {
    report.error(path, `${what} cannot be a template, since the owner approves it in advance. Write its name.`);
  }
  return !hasTemplate(text);
}

export function checkAudience(
  audience: Audience | undefined,
  path: Path,
  checking: Pick<Checking, "directory" | "report">,
): void {
  for (const [index, member] of [audience].flat().entries()) {
    const at = Array.isArray(audience) ? [...path, index] : path;
    if (member === undefined || !isLiteral(member, "An audience", at, checking.report)) continue;
    checkMember(member, at, checking);
  }
}

function checkMember(member: string, path: Path, { directory, report }: Pick<Checking, "directory" | "report">): void {
  if (member === "owner") return;
  const teams = Array.from(directory?.teams ?? [], (team) => `team:${team}`);
  // A team is only a label on people, so one that is empty today is legal.
  if (/^team:./.test(member)) {
    if (!directory || teams.includes(member)) return;
    const names = suggest(member, teams, "Ask an admin to add people to it.");
    report.warn(path, `Nobody is in the team ${quote(member.slice("team:".length))}. ${names}`);
    return;
  }
  const isEmail = EMAIL.test(member);
  if (isEmail && (!directory || directory.emails.has(member.toLowerCase()))) return;
  const near = nearest(member, ["owner", ...teams, ...(directory?.emails ?? [])]);
  const guess = near ? ` Did you mean ${quote(near)}?` : "";
  const problem = isEmail
    ? `Nobody in this Mind has the address ${quote(member)}.${guess} An admin can add a person.`
    : `${quote(member)} is no audience.${guess} Write "owner", an email address or "team:<name>".`;
  report.error(path, problem);
}

export function checkConnection(
  name: string,
  kinds: readonly ConnectionKind[],
  path: Path,
  { catalog, report }: Checking,
): void {
  if (!isLiteral(name, "A connection", path, report) || !catalog) return;
  const kind = catalog.connections.get(name)?.kind;
  if (kind && kinds.includes(kind)) return;
  const suitable = [...catalog.connections].filter(([, each]) => kinds.includes(each.kind)).map(([each]) => each);
  const wanted = listOf(kinds, "or");
  const cause = kind
    ? `The connection ${quote(name)} is of kind ${kind}, and this needs ${wanted}.`
    : `There is no connection ${quote(name)}.`;
  report.error(path, `${cause} ${suggest(name, suitable, `Ask an admin to set up a connection of kind ${wanted}.`)}`);
}
