import { durationMs } from "@loopgate/spec";

/** A session ends when it has not been used for a while, and in the end regardless. */
export const sessionLife = { idleMs: durationMs("7d"), longestMs: durationMs("30d") } as const;
