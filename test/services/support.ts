import { onTestFinished } from "vitest";

/** A program that stops when the test ends. */
export async function forThisTest(starting) {
  const program = await starting;
  onTestFinished(program.stop);
  return program;
}
