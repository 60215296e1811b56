import { formatPath, type Problem } from "../../problems";
import { shorten } from "../words";

export type Path = readonly (string | number)[];

const MAX_PROBLEMS = 1_000;

/** Ends a check whose further findings would help nobody. */
export class CheckStopped extends Error {}

export class Report {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  private readonly seen = new Set<string>();
  private readonly refused = new Set<string>();

  error(path: Path, message: string): void {
    const problem = { path: pathText(path), message };
    const key = `${problem.path} ${message}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.refused.add(problem.path);
    this.errors.push(problem);
    if (this.errors.length < MAX_PROBLEMS) return;
    this.errors.push({ path: "spec", message: "There may be more problems. Fix these first." });
    throw new CheckStopped();
  }

  warn(path: Path, message: string): void {
    this.warnings.push({ path: pathText(path), message });
  }

  /** A field that was refused is left out of the draft, and must not then be reported as missing. */
  hasError(path: Path): boolean {
    return this.refused.has(pathText(path));
  }
}

function pathText(path: Path): string {
  return formatPath([
    "spec",
    ...path.map((segment) => (typeof segment === "string" ? shorten(segment, 200) : segment)),
  ]);
}
