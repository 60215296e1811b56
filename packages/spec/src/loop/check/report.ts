import { formatPath, type Problem } from "../../problems";
import { specLimits } from "../limits";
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
  private readonly compiled = new Set<string>();
  private compiledCharacters = 0;

  /** `root` begins every path. */
  constructor(private readonly root: Path = ["spec"]) {}

  /** Runs checks to their end, or until there are too many problems to go on. */
  collect(checks: () => void): void {
    try {
      checks();
    } catch (error) {
      if (!(error instanceof CheckStopped)) throw error;
    }
  }

  error(path: Path, message: string): void {
    const problem = { path: this.pathText(path), message };
    const key = `${problem.path} ${message}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.refused.add(problem.path);
    this.errors.push(problem);
    if (this.errors.length < MAX_PROBLEMS) return;
    this.errors.push({ path: this.pathText([]), message: "There may be more problems. Fix these first." });
    throw new CheckStopped();
  }

  warn(path: Path, message: string): void {
    this.warnings.push({ path: this.pathText(path), message });
  }

  /** Compiling is the slow part of a check, so a spec may ask for only so much of it. */
  willCompile(source: string, path: Path): void {
    if (this.compiled.has(source)) return;
    this.compiled.add(source);
    this.compiledCharacters += source.length;
    if (this.compiledCharacters <= specLimits.compiledCharacters) return;
    const most = specLimits.compiledCharacters.toLocaleString("en-US");
    this.error(
      path,
      `A spec's expressions, patterns and output schemas may have ${most} characters in all. Split the loop.`,
    );
    throw new CheckStopped();
  }

  /** A field that was refused is left out of the draft, and must not then be reported as missing. */
  hasError(path: Path): boolean {
    return this.refused.has(this.pathText(path));
  }

  private pathText(path: Path): string {
    const shortened = path.map((segment) => (typeof segment === "string" ? shorten(segment, 200) : segment));
    return formatPath([...this.root, ...shortened]);
  }
}
