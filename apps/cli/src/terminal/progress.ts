import { oneLine, warn } from "./output";

const QUIET_MS = 1000;

/**
 * Says on stderr what is going on, once it has taken a second: in a terminal as one line that counts the seconds,
 * elsewhere as a line for each change. `work` may report a new state.
 */
export async function withProgress<Result>(
  doing: string,
  work: (report: (state: string) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  const started = performance.now();
  let state = doing;
  let shown: string | undefined;
  const clear = (): void => {
    stderr.cursorTo(0);
    stderr.clearLine(0);
  };
  const timer = setInterval(() => {
    if (stderr.isTTY) {
      clear();
      const line = `${Math.round((performance.now() - started) / 1000)}s ${oneLine(state)}…`;
      stderr.write(line.slice(0, (stderr.columns || 80) - 1));
    } else if (state !== shown) warn(`${oneLine(state)}…`);
    shown = state;
  }, QUIET_MS);
  try {
    return await work((next) => {
      state = next;
    });
  } finally {
    clearInterval(timer);
    if (stderr.isTTY && shown) clear();
  }
}
