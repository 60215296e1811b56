import type { Problem } from "../../problems";

/** A spec file that cannot be read. The message gives the line and the cause. */
export class SpecFileError extends Error {
  override readonly name = "SpecFileError";

  constructor(
    readonly line: number,
    /** The cause and the way out, without the line. */
    readonly reason: string,
  ) {
    super(`Line ${line}: ${reason}`);
  }
}

export interface LineProblem extends Problem {
  line: number;
}

/** A parsed file, and where each of its parts starts. */
export interface Parsed {
  value: unknown;
  /** Offsets in the text, by path: `.spec.nodes[1].timeout`. */
  offsets: Map<string, number>;
  warnings?: LineProblem[];
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
