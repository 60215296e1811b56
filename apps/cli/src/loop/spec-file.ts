import { isRefusal } from "@loopgate/sdk";
import { checkSpec, type Problem, readSpecFile, type SpecFile, SpecFileError } from "@loopgate/spec";
import { Failure } from "../failure";
import { readBytes } from "../input";
import { oneLine, warn } from "../terminal/output";

export type Finding = Problem & { line: number | null };

export function locate(problems: Problem[], file: SpecFile): Finding[] {
  const findings = problems.map((problem) => ({ ...problem, line: file.lineOf(problem.path) ?? null }));
  return findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** In the form that editors and CI services link to the place. */
export function formatFinding(file: string, level: "error" | "warning", { line, path, message }: Finding): string {
  const place = `${file === "-" ? "stdin" : file}${line ? `:${line}` : ""}`;
  return oneLine(`${place}: ${level}: ${path ? `${path}: ` : ""}${message}`);
}

/** The file, or else why it cannot be read as one. */
export async function parseSpecFile(file: string): Promise<SpecFile | Finding> {
  try {
    return readSpecFile(await readBytes(file));
  } catch (error) {
    if (!(error instanceof SpecFileError)) throw error;
    return { line: error.line, path: "", message: error.reason };
  }
}

/** Hands a spec file to `send`. For a person, the gateway's complaints about it come back with their lines. */
export async function withSpecFile<Result>(
  file: string,
  { json }: { json?: boolean },
  send: (parsed: SpecFile) => Promise<Result>,
): Promise<Result> {
  const parsed = await parseSpecFile(file);
  if (!("spec" in parsed)) throw new Failure(formatFinding(file, "error", parsed));
  for (const finding of parsed.warnings) warn(formatFinding(file, "warning", finding));
  const refuse = (problems: Problem[]): Failure => {
    const lines = locate(problems, parsed).map((finding) => formatFinding(file, "error", finding));
    return new Failure(lines.join("\n"));
  };
  // JSON would turn a number that is not finite into null, which the gateway may accept.
  if (hasInfinity(parsed.spec)) throw refuse(checkSpec(parsed.spec).errors);
  return send(parsed).catch((error) => {
    const isAboutFile =
      isRefusal(error, "invalid") && error.errors.some(({ path }) => /^(spec|suggested_mandate)\b/.test(path));
    throw isAboutFile && !json ? refuse(error.errors) : error;
  });
}

function hasInfinity(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasInfinity);
}
