import { stripVTControlCharacters } from "node:util";
import { excerptOf } from "@loopgate/goals";

const KEPT = 4000;
export const LONGEST_LINE = 4000;
/** Less than the gateway keeps, so that an excerpt is cut only once. */
const EXCERPT_LENGTH = 3900;

/** Without colours, or the characters that no record can hold. */
export function plainText(text: string): string {
  return Buffer.from(stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "")).toString();
}

/** The start and the end of an output of any length. */
export class Transcript {
  #head = "";
  #tail = "";

  add(text: string): void {
    const room = KEPT - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-KEPT);
  }

  excerpt(): string {
    return excerptOf(plainText(this.#head + this.#tail).trim(), EXCERPT_LENGTH);
  }
}

/** Hands on the whole lines of a stream. Of a very long one, only the start. */
export class LineReader {
  #pending = "";

  constructor(
    private readonly onLine: (line: string) => void,
    private readonly longest = LONGEST_LINE,
  ) {}

  add(text: string): void {
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        this.onLine(plainText(this.#pending));
        this.#pending = "";
      }
      this.#pending += piece.slice(0, this.longest - this.#pending.length);
    }
  }

  end(): void {
    if (this.#pending) this.add("\n");
  }
}
