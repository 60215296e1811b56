import { isJsonNumber, isJsonObject, type Json, schemaProblems } from "@loopgate/spec";

const TYPE = /^(string|number|integer|boolean|object|array|null)$/;

const isText = (value: Json): boolean => typeof value === "string";
const isFlag = (value: Json): boolean => typeof value === "boolean";
const isCount = (value: Json): boolean => isJsonNumber(value) && Number.isInteger(Number(value)) && value >= 0;
const isNames = (value: Json): boolean =>
  Array.isArray(value) && value.every(isText) && new Set(value).size === value.length;
const isType = (value: Json): boolean => typeof value === "string" && TYPE.test(value);

function isPattern(pattern: Json): boolean {
  try {
    return typeof pattern === "string" && Boolean(RegExp(pattern));
  } catch {
    return schemaProblems({ pattern }).length === 0;
  }
}

/** The keywords that say what is valid, each with the values that it can have. */
const keywords: [RegExp, (value: Json) => boolean][] = [
  [/^(const|default)$/, () => true],
  [/^(description|format)$/, isText],
  [
    /^type$/,
    (value) => isType(value) || (Array.isArray(value) && value.length > 0 && isNames(value) && value.every(isType)),
  ],
  [/^enum$/, (value) => Array.isArray(value) && value.length > 0],
  [/^pattern$/, isPattern],
  [/^required$/, (value) => Array.isArray(value) && value.every(isText)],
  [/^dependentRequired$/, (value) => isJsonObject(value) && Object.values(value).every(isNames)],
  [/^uniqueItems$/, isFlag],
  [/^multipleOf$/, (value) => isJsonNumber(value) && value > 0],
  [/^(min|max)imum$/, isJsonNumber],
  [/^exclusiveM(in|ax)imum$/, (value) => isJsonNumber(value) || isFlag(value)],
  [/^(min|max)(Length|Items|Properties|Contains)$/, isCount],
];

/**
 * Any other keyword would only make the schema longer. One with a senseless value, such as an empty `enum` or the
 * `type` "file", would make it unusable, so that rule is left to the service.
 */
export function isKept(keyword: string, value: Json): boolean {
  return keywords.some(([names, fits]) => names.test(keyword) && fits(value));
}
