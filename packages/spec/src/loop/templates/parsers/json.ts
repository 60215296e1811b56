import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { type Json, parseJson } from "../../../json";
import { costOfBytes } from "../../../quota";
import { specLimits } from "../../limits";
import { meter } from "../meter";

export function readJson(text: string): Json {
  meter.spend(2 * costOfBytes(text.length));
  let value: Json;
  try {
    value = parseJson(text);
  } catch {
    throw faultIn(text);
  }
  if (isTooDeep(value, specLimits.jsonDepth)) throw faultIn(text);
  return value;
}

function isTooDeep(value: Json, depthLeft: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depthLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, depthLeft - 1));
}

/** `JSON.parse` does not always say where it stopped, so a slower reader finds the place. */
function faultIn(text: string): Error {
  meter.spend(text.length / 2);
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    depth += 1;
    if (depth > specLimits.jsonDepth) throw new Error(`line ${line + 1} is nested over ${specLimits.jsonDepth} deep`);
  };
  const leave = (): void => void depth--;
  const onError = (code: ParseErrorCode, _offset: number, _length: number, line: number, column: number): never => {
    const cause = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, " $&");
    throw new Error(`line ${line + 1}, column ${column + 1}: ${cause.toLowerCase()}`);
  };
  try {
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
    visit(text, visitor, { disallowComments: true });
    return new Error("it is not JSON");
  } catch (error) {
    return error as Error;
  }
}
