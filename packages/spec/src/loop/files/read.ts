import { isJsonObject, type JsonObject } from "../../json";
import { kindOf, quote, suggest } from "../words";
import { type LineProblem, lineAt, type Parsed, SpecFileError } from "./document";
import { parseJsonFile } from "./json";
import { decodeFile, withoutFence } from "./text";
import { parseYaml } from "./yaml";

export interface SpecFile {
  name?: string;
  description?: string;
  /** Not yet checked. */
  spec: unknown;
  suggested_mandate?: unknown;
  /** Values that may not have been read as they were meant. */
  warnings: LineProblem[];
  /** The line of a problem's path. For a field that is missing, the line of what should hold it. */
  lineOf(path: string): number | undefined;
}

const MAX_CHARACTERS = 4 * 1024 * 1024;
const ENVELOPE = ["name", "description", "spec", "suggested_mandate"];
const COMMENTS = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*/g;

/** Reads a spec as people save it: JSON or YAML, bare or in the `{name, description, spec, suggested_mandate}` envelope. */
export function readSpecFile(bytes: Uint8Array): SpecFile {
  return readSpecText(decodeFile(bytes));
}

interface Document {
  fields: JsonObject;
  warnings: LineProblem[];
  /** For a path that begins with a dot. */
  lineOfPart(path: string): number;
}

/** An object in JSON or YAML. `wanted` names its main fields, for a file that holds something else. */
export function readDocument(source: string, wanted: string): Document {
  if (source.length > MAX_CHARACTERS) throw new SpecFileError(1, "The file is too large. A spec is at most 1 MiB.");
  const text = withoutFence(source.replace(/^\uFEFF+/, "").replace(/\r+\n?/g, "\n"));
  const { value, offsets, warnings = [] } = parse(text);
  if (!isJsonObject(value)) {
    const found = value === null || value === undefined ? "The file is empty" : `The file holds ${kindOf(value)}`;
    throw new SpecFileError(1, `${found}. Write an object with ${wanted}, in JSON or YAML.`);
  }
  const lineOfPart = (path: string): number => {
    const offset = offsets.get(path);
    return offset === undefined
      ? lineOfPart(path.slice(0, Math.max(0, path.lastIndexOf("."), path.lastIndexOf("["))))
      : lineAt(text, offset);
  };

  // `$schema` is for editors.
  const { $schema: _forEditors, ...fields } = value;
  return { fields, warnings, lineOfPart };
}

export function readSpecText(source: string): SpecFile {
  const { fields, warnings, lineOfPart } = readDocument(source, "purpose, trigger and nodes");
  if (!Object.hasOwn(fields, "spec")) {
    return {
      spec: fields,
      warnings: warnings.map((warning) => ({ ...warning, path: `spec.${warning.path}` })),
      lineOf: (path) => (/^spec\b/.test(path) ? lineOfPart(path.slice("spec".length)) : undefined),
    };
  }

  const file: SpecFile = { spec: fields.spec, warnings, lineOf: (path) => lineOfPart(`.${path}`) };
  for (const [key, field] of Object.entries(fields)) {
    const refuse = (reason: string): SpecFileError => new SpecFileError(lineOfPart(`.${key}`), reason);
    if (key === "name" || key === "description") {
      if (typeof field !== "string") throw refuse(`The ${key} must be text in quotes, not ${kindOf(field)}.`);
      file[key] = field;
    } else if (key === "suggested_mandate") file[key] = field ?? undefined;
    else if (key !== "spec" && !Object.hasOwn(fields, "loop_id")) {
      // A loop saved from the API has many more fields, and may be used as it is.
      throw refuse(`There is no field ${quote(key)} beside spec. ${suggest(key, ENVELOPE)}`);
    }
  }
  return file;
}

function parse(text: string): Parsed {
  // YAML would accept much broken JSON and misread it, so what opens as JSON is held to JSON.
  const isJson = /^\s*(\[|\{\s*(["'“”}]|$))/.test(text.replace(COMMENTS, ""));
  try {
    return isJson ? parseJsonFile(text) : parseYaml(text);
  } catch (error) {
    if (error instanceof RangeError) throw new SpecFileError(1, "The file is nested too deeply. Flatten it.");
    throw error;
  }
}
