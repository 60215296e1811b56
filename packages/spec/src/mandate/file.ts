import { isJsonObject } from "../json";
import { type LineProblem, SpecFileError } from "../loop/files/document";
import { readDocument } from "../loop/files/read";
import { decodeFile } from "../loop/files/text";

export interface MandateFile {
  /** Not yet checked. */
  mandate: unknown;
  warnings: LineProblem[];
  /** The line of a path within the mandate. */
  lineOf(path: string): number;
}

/** Reads a mandate in JSON or YAML: bare, as the API gives it, or as a loop's file suggests it. */
export function readMandateFile(bytes: Uint8Array): MandateFile {
  const { fields, warnings, lineOfPart } = readDocument(decodeFile(bytes), "allow and otherwise");
  const key = Object.hasOwn(fields, "spec") ? "suggested_mandate" : "mandate";
  if (key === "mandate" && !Object.hasOwn(fields, key)) {
    return { mandate: fields, warnings, lineOf: (path) => lineOfPart(`.${path}`) };
  }
  if (!isJsonObject(fields[key])) throw new SpecFileError(lineOfPart(`.${key}`), `The file has no ${key}.`);
  return { mandate: fields[key], warnings, lineOf: (path) => lineOfPart(`.${key}.${path}`) };
}
