export * from "./built-in-actions";
export * from "./catalog";
export type { SpecCheck } from "./check/check-spec";
export { checkSpec } from "./check/check-spec";
export type { SpecContext } from "./check/draft";
export { describeNode, describeRoute } from "./describe/node";
export { specJsonSchema, specReference } from "./describe/reference";
export { summarize } from "./describe/summary";
export { describeTrigger } from "./describe/trigger";
export {
  type ActionUse,
  type ActionUse,
  actionUses,
  actionUses,
  connectionKindsOf,
  modelRolesUsed,
  modelRolesUsed,
} from "./describe/uses";
export { type SpecChange, specChangeSchema } from "./diff/change";
export { diffSpecs } from "./diff/diff-specs";
export { SpecFileError } from "./files/document";
export { readSpecFile, readSpecText, type SpecFile } from "./files/read";
export { specLimits } from "./limits";
export * from "./nodes";
export * from "./program";
export * from "./spec";
export { ExpressionError } from "./templates/error";
export { stepOutputsNeeded } from "./templates/needs";
export { matchesPattern } from "./templates/pattern";
export { render, renderText, type Scope } from "./templates/render";
export { hasTemplate } from "./templates/syntax";
export { describeDuration, durationMs, explainBadDuration, parseDuration } from "./time/duration";
export { parseInstant } from "./time/instant";
export { type Schedule, scheduleOf } from "./time/schedule";
export { checkValues } from "./values/inputs";
export { checkAgainstSchema, schemaProblems } from "./values/json-schema";
export { storable, storableText } from "./values/storable";
export * from "./vocabulary";
export { listOf, nearest, quote, shorten, suggest } from "./words";
