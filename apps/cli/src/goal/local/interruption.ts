import { constants } from "node:os";
import { warn } from "../../terminal/output";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const FAREWELL =
  "Stopped. The goal keeps its place: see `loopgate goal status`, and go on with `loopgate goal resume`.";

/** Runs work that has children to end. A signal aborts it, and the exit code is then the shell's for that signal. */
export async function untilInterrupted(
  work: (signal: AbortSignal) => Promise<void>,
  farewell = FAREWELL,
): Promise<void> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    interruption.abort();
    // Nothing aborts a question that waits for its answer but the end of its input.
    if (process.stdin.isTTY) process.stdin.push(null);
  };
  for (const name of SIGNALS) process.once(name, interrupt);
  try {
    await work(interruption.signal);
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    warn(farewell);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
