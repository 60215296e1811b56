import type { ErrorObject } from "ajv";
import { isJsonObject, type Json, type JsonObject } from "../../json";
import { formatPath, type Problem } from "../../problems";
import { hasTemplate, holdsTemplate, isLoneTemplate } from "../templates/syntax";
import { kindOf, listOf, nearest, quote } from "../words";
import { exactField, rounded } from "./exact";
import { validatorOf } from "./validator";

const MAX_PROBLEMS = 50;
/** Keywords whose verdict on an object or a list depends on the values inside it. */
const DEPENDS_ON_CONTENT = /^(anyOf|oneOf|if|not|contains|const|enum|uniqueItems|unevaluated\w+)$/;

/** Why this is not a usable JSON Schema. Empty if it is. */
export function schemaProblems(schema: JsonObject): string[] {
  if (!isJsonObject(schema)) return [`A schema must be an object, not ${kindOf(schema)}.`];
  const validator = validatorOf(schema);
  return "problems" in validator ? validator.problems : [];
}

export function checkAgainstSchema(schema: JsonObject, value: Json, path: string): Problem[] {
  return check(schema, value, path, (errors) => errors);
}

/** Reports only what is wrong whatever the value's templates yield. */
export function checkLiteralsAgainstSchema(schema: JsonObject, value: Json, path: string): Problem[] {
  return check(schema, value, path, (errors) => certainOf(errors, value));
}

/** The same for an object that is yet to be given its other fields. */
export function checkSomeFields(schema: JsonObject, value: Json, path: string): Problem[] {
  const isOfAField = ({ instancePath, keyword }: ErrorObject): boolean =>
    instancePath !== "" || keyword === "additionalProperties";
  return check(schema, value, path, (errors) => {
    const isOpen = errors.some((error) => error.instancePath === "" && DEPENDS_ON_CONTENT.test(error.keyword));
    return isOpen ? [] : certainOf(errors, value).filter(isOfAField);
  });
}

function certainOf(errors: ErrorObject[], value: Json): ErrorObject[] {
  const undecided = errors
    .filter((error) => DEPENDS_ON_CONTENT.test(error.keyword) && holdsTemplate(locate(value, error).found))
    .map((error) => `${error.instancePath}/`);
  return errors.filter((error) => {
    if (undecided.some((prefix) => `${error.instancePath}/`.startsWith(prefix))) return false;
    const { found } = locate(value, error);
    if (typeof found !== "string" || !hasTemplate(found)) return true;
    return error.keyword === "type" && !isLoneTemplate(found);
  });
}

function check(schema: JsonObject, value: Json, path: string, keep: (all: ErrorObject[]) => ErrorObject[]): Problem[] {
  const validator = validatorOf(schema);
  if ("problems" in validator) return [{ path, message: `Its schema is unusable: ${validator.problems.join(" ")}` }];
  try {
    if (validator.validate.call({ value, references: 0 }, rounded(value))) return [];
  } catch (error) {
    return [{ path, message: `It could not be checked against its schema: ${(error as Error).message}` }];
  }
  const errors = keep((validator.validate.errors ?? []).slice(0, MAX_PROBLEMS * 20));
  const problems = errors.slice(0, MAX_PROBLEMS).map((error) => explain(error, schema, value, path));
  return [...new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem])).values()];
}

function follow(root: Json, pointer: string): { segments: (string | number)[]; found: Json } {
  const segments: (string | number)[] = [];
  let found = root;
  for (const escaped of pointer.split("/").slice(1)) {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    segments.push(Array.isArray(found) ? Number(key) : key);
    found = (found as JsonObject | null)?.[key] ?? null;
  }
  return { segments, found };
}

function locate(value: Json, error: ErrorObject): ReturnType<typeof follow> {
  return follow(value, error.instancePath);
}

function explain(error: ErrorObject, schema: JsonObject, value: Json, path: string): Problem {
  const { segments, found } = locate(value, error);
  const at = (...more: string[]): string => formatPath([...(path ? [path] : []), ...segments, ...more]);
  const { params } = error;
  switch (error.keyword) {
    case "required":
      return { path: at(params.missingProperty), message: `${quote(params.missingProperty)} is required. Add it.` };
    case "additionalProperties":
    case "unevaluatedProperties": {
      const name: string = params.additionalProperty ?? params.unevaluatedProperty;
      const known = follow(schema, error.schemaPath.replace(/\w+$/, "properties")).found;
      const near = nearest(name, isJsonObject(known) ? Object.keys(known) : []);
      const wayOut = near ? `Did you mean ${quote(near)}?` : "Remove it.";
      return { path: at(name), message: `There is no field ${quote(name)}. ${wayOut}` };
    }
    case "enum":
    case "const": {
      const given = exactField(error.parentSchema ?? {}, error.keyword);
      const allowed = error.keyword === "enum" ? (given as Json[]) : [given];
      return {
        path: at(),
        message: `It must be ${listOf(allowed.slice(0, 30).map(quote), "or")}, not ${quote(found)}.`,
      };
    }
    case "type":
      return { path: at(), message: `It must be of type ${listOf([params.type].flat(), "or")}, not ${kindOf(found)}.` };
    default:
      return {
        path: at(),
        message: ruleWords[error.keyword]?.(params) ?? `It ${error.message?.replace("NOT", "not")}.`,
      };
  }
}

const noneFits = (): string => "It has none of the forms that are allowed here.";

/** For the rules that the validator puts in its own terms. */
const ruleWords: Record<string, (params: ErrorObject["params"]) => string> = {
  minLength: ({ limit }) => (limit === 1 ? "It cannot be empty." : `It needs at least ${limit} characters.`),
  format: ({ format }) => `It must be a valid ${format}.`,
  anyOf: noneFits,
  oneOf: ({ passingSchemas }) =>
    passingSchemas ? "It fits several of the allowed forms, and may fit only one." : noneFits(),
};
