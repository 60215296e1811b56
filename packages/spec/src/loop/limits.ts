export const specLimits = {
  nodes: 200,
  jsonDepth: 64,
  expressionCharacters: 4_000,
  allExpressionCharacters: 200_000,
  outputSchemaCharacters: 50_000,
  /** A hundred years. Any instant plus this is still a date that JavaScript and Postgres can hold. */
  durationMs: 3_153_600_000_000,
  shortestIntervalMs: 1_000,
} as const;
