import { totalCharged } from "@loopgate/spec";
import { onTestFinished, vi } from "vitest";

/** The work that the serving thread does from now on: what it is charged, and the longest JSON that it parses. */
export function watchServingThread() {
  const before = totalCharged();
  const { parse } = JSON;
  let longest = 0;
  const spy = vi.spyOn(JSON, "parse").mockImplementation((text, reviver) => {
    spy.mock.calls.length = 0;
    longest = Math.max(longest, text.length);
    return parse(text, reviver);
  });
  onTestFinished(() => spy.mockRestore());
  return { cost: () => totalCharged() - before, longestJson: () => longest };
}
