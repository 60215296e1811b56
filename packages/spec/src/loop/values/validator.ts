import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats, { type FormatName } from "ajv-formats";
import { isJsonObject, type JsonObject, markInText, stringifyJson, unmarkInValue } from "../../json";
import { charge, OverQuota } from "../../quota";
import { memoize } from "../memoize";
import { matchesPattern, patternProblem } from "../templates/pattern";
import { shorten } from "../words";
import { exactKeywords, rounded, type Validation } from "./exact";

type Draft = typeof Ajv | typeof Ajv2019 | typeof Ajv2020;
export type Validator = { validate: ValidateFunction } | { problems: string[] };

// The formats whose checks take linear time. Any other is only an annotation.
const FORMATS: FormatName[] = ["date", "time", "date-time", "email", "uri", "uuid", "ipv4"];
// A few references that each use the next one twice would otherwise take for ever.
const REFERENCE_COUNTER = "x-loopgate-reference";
const MAX_REFERENCES_FOLLOWED = 200_000;
const COST_PER_CHARACTER = 5;
/** So much of a schema is paid for once it is compiled, or no ordinary one would ever be compiled on a small quota. */
const PAID_AFTERWARDS = 16_000;

/** Runs `pattern` on RE2, which cannot backtrack. One that only JavaScript can run, such as a lookahead, passes all. */
function linearRegExp(pattern: string): { test(text: string): boolean; toString(): string } {
  const translated = pattern.replace(/\\u(?:([\da-fA-F]{4})|\{([\da-fA-F]+)\})|\\./g, (whole, four, braced) =>
    four || braced ? `\\x{${four ?? braced}}` : whole,
  );
  try {
    RegExp(pattern);
  } catch (error) {
    if (patternProblem(translated)) throw error;
  }
  let isSupported: boolean | undefined;
  return {
    test(text) {
      isSupported ??= patternProblem(translated) === undefined;
      return !isSupported || matchesPattern(text, translated);
    },
    toString: () => pattern,
  };
}

function optionsOf(more: Options): Options {
  const regExp = Object.assign(linearRegExp, { code: "linearRegExp" });
  return { strict: false, logger: false, allErrors: true, code: { regExp, optimize: false }, ...more };
}

const metaCheckers = new Map<Draft, Ajv>();

function metaProblems(draft: Draft, schema: JsonObject): string[] {
  const ajv = metaCheckers.get(draft) ?? new draft(optionsOf({ validateFormats: false }));
  metaCheckers.set(draft, ajv);
  if (ajv.validateSchema(schema)) return [];
  const firstAtPath = new Map((ajv.errors ?? []).toReversed().map((error) => [error.instancePath, error]));
  return [...firstAtPath.values()].slice(-10).map(({ instancePath, message, params }) => {
    const allowed = Array.isArray(params.allowedValues) ? ` (${params.allowedValues.join(", ")})` : "";
    return `${shorten(instancePath) || "The schema"} ${message}${allowed}.`;
  });
}

/** Each schema has its own ajv, so that no `$id` is shared between two of them. */
function compile(draft: Draft, schema: JsonObject): ValidateFunction {
  const own = { meta: false, validateSchema: false, inlineRefs: false, ownProperties: true, passContext: true };
  const ajv = new draft(optionsOf({ ...own, verbose: true }));
  addFormats(ajv, { mode: "fast", formats: FORMATS, keywords: false });
  ajv.removeKeyword("id");
  for (const definition of exactKeywords()) ajv.removeKeyword(String(definition.keyword)).addKeyword(definition);
  ajv.addKeyword({
    keyword: REFERENCE_COUNTER,
    validate(this: Validation): boolean {
      this.references += 1;
      charge(1);
      if (this.references > MAX_REFERENCES_FOLLOWED) throw new Error("it follows too many references");
      return true;
    },
  });
  return ajv.compile(schema);
}

function countReferences(_key: string, value: unknown): unknown {
  const refers = isJsonObject(value) && typeof (value.$ref ?? value.$dynamicRef ?? value.$recursiveRef) === "string";
  return refers ? { ...value, [REFERENCE_COUNTER]: true } : value;
}

function draftsFor(declared: unknown): [Draft, Draft] {
  if (/draft-0\d/.test(String(declared))) return [Ajv, Ajv2020];
  return String(declared).includes("2019-09") ? [Ajv2019, Ajv2020] : [Ajv2020, Ajv];
}

const validatorOfText = /* @__PURE__ */ memoize(500, (text): Validator => {
  charge(COST_PER_CHARACTER * Math.max(0, text.length - PAID_AFTERWARDS));
  // `$async` would make ajv answer with a promise, which reads as "valid".
  const { $schema, $async: _ignored, ...exact } = unmarkInValue(JSON.parse(markInText(text), countReferences));
  const schema = rounded(exact) as JsonObject;
  const [likely, other] = draftsFor($schema);
  const problems = metaProblems(likely, schema);
  if (problems.length > 0 && metaProblems(other, schema).length > 0) return { problems };
  return { validate: compile(problems.length > 0 ? other : likely, schema) };
});

const validators = new WeakMap<JsonObject, Validator>();

export function validatorOf(schema: JsonObject): Validator {
  let validator = validators.get(schema);
  if (!validator) {
    const text = stringifyJson(schema);
    try {
      validator = validatorOfText(text);
    } catch (error) {
      if (error instanceof OverQuota) throw error;
      const { message } = error as Error;
      const wayOut = "missingRef" in (error as Error) ? " A $ref may point only inside the schema." : "";
      validator = { problems: [`${shorten(message, 200)}.${wayOut}`] };
    }
    validators.set(schema, validator);
    charge(COST_PER_CHARACTER * Math.min(text.length, PAID_AFTERWARDS));
  }
  return validator;
}
