import { invalid, limits, parseDuration } from "@loopgate/spec";
import type { Background } from "../background";
import type { Signals } from "./signals";

// In case a signal is lost.
const LOOK_AGAIN_MS = 1000;

/** The milliseconds that a `wait` field asks for. Check it before changing anything. */
export function waitMs(wait: string | undefined): number {
  const ms = wait === undefined ? 0 : parseDuration(wait);
  if (ms !== undefined && ms <= limits.wait_seconds * 1000) return ms;
  throw invalid([{ path: "wait", message: `Give a duration of at most ${limits.wait_seconds}s, such as 10s.` }]);
}

export interface WaitDeps {
  signals: Signals;
  background: Background;
  isAbandoned(): boolean;
}

/** Looks at each signal until what it finds is enough, the time is up or the caller has gone. Gives the last finding. */
export async function waitFor<Found>(
  context: WaitDeps,
  { topic, ms }: { topic: string; ms: number },
  look: () => Promise<Found>,
  isEnough: (found: Found) => boolean,
): Promise<Found> {
  const deadline = performance.now() + ms;
  let signalled = false;
  let wake = (): void => undefined;
  const unsubscribe = context.signals.subscribe(topic, () => {
    signalled = true;
    wake();
  });
  try {
    for (;;) {
      signalled = false;
      const found = await look();
      const left = deadline - performance.now();
      if (isEnough(found) || left <= 0) return found;
      if (!signalled) {
        const timer = setTimeout(() => wake(), Math.min(left, LOOK_AGAIN_MS));
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        clearTimeout(timer);
      }
      if (context.background.draining.aborted || context.isAbandoned()) return found;
    }
  } finally {
    unsubscribe();
  }
}
