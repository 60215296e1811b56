export const specLimits = {
  nodes: 200,
  jsonDepth: 64,
  expressionCharacters: 4_000,
  /** All of a spec's expressions, patterns and output schemas together. */
  compiledCharacters: 200_000,
  /** A hundred years. Any instant plus this is still a date that JavaScript and Postgres can hold. */
  durationMs: 3_153_600_000_000,
  shortestIntervalMs: 1_000,
} as const;
