import { createInterface } from "node:readline";
import { harmless } from "./output";

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

/** Puts each question in turn, on stderr. False at the first answer that is not a yes. */
export async function confirmEach(questions: string[]): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, terminal: false });
  const answers = lines[Symbol.asyncIterator]();
  try {
    for (const question of questions) {
      process.stderr.write(`${harmless(question)} [y/N] `);
      const { value = "" } = await answers.next();
      if (!/^y(es)?$/i.test(value.trim())) return false;
    }
    return true;
  } finally {
    lines.close();
  }
}
