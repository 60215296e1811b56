import { isRefusal, type Problem, type RefusalCode } from "@loopgate/sdk";
import { humanize } from "../lib/format";

/** For the refusals whose own words point to the API, where the portal has a way of its own. */
const plainReasons: Partial<Record<string, string>> = {
  at_capacity: "The loop has as many cases open as it has room for. Let one end, or cancel it.",
  open_cases: "The loop has open cases now. Let them end, or choose to cancel them.",
  missing_grant: "Your role does not allow this. Ask an admin.",
  replay_required: "Replay past cases first, under Changes.",
  replay_failed: "Some pinned cases would not go the same way. If that is meant, waive them under Changes.",
};

export function codeOf(error: unknown): RefusalCode | undefined {
  return isRefusal(error) ? error.code : undefined;
}

export function problemsIn(error: unknown): Problem[] {
  return isRefusal(error) ? error.errors : [];
}

export function plainReason({ code, reason }: { code: string | undefined; reason: string }): string {
  return plainReasons[code ?? ""] ?? reason;
}

/** A problem under the name that its field has on the screen. A path into a spec stays as its author wrote it. */
export function describeProblem({ path, message }: Problem): string {
  if (path === "") return message;
  if (/^spec\b/.test(path)) return `${path}: ${message}`;
  const names = path.replace(/^(values|args|inputs|budgets)\./, "").split(".");
  const label = names.map((name) => name.replace(/\[(\d+)\]/g, (_whole, index) => ` ${Number(index) + 1}`)).join(" › ");
  return `${humanize(label)}: ${message}`;
}

/** Any error, for someone who has never seen the API. */
export function describeError(error: Error): string {
  const problems = problemsIn(error);
  if (problems.length > 0) return problems.map(describeProblem).join(" ");
  return plainReason({ code: codeOf(error), reason: error.message });
}
