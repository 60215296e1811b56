import { isRefusal } from "@loopgate/sdk";
import {
  checkMandate,
  type Mandate,
  type MandateFile,
  type Problem,
  readMandateFile,
  SpecFileError,
} from "@loopgate/spec";
import { Failure } from "../failure";
import { readBytes } from "../input";
import { formatFinding } from "../loop/spec-file";
import { warn } from "../terminal/output";

/** Hands a file's mandate to `send`. For a person, whatever is wrong with it comes back with its line. */
export async function withMandateFile<Result>(
  file: string,
  { json }: { json?: boolean },
  send: (mandate: Mandate) => Promise<Result>,
): Promise<Result> {
  const parsed = await parse(file);
  const refuse = (problems: Problem[]): Failure => {
    const lines = problems.map(({ path, message }) => {
      const inner = path.replace(/^mandate\./, "");
      return formatFinding(file, "error", { path: inner, message, line: parsed.lineOf(inner) });
    });
    return new Failure(lines.join("\n"));
  };
  for (const finding of parsed.warnings) warn(formatFinding(file, "warning", finding));
  const { mandate, errors } = checkMandate(parsed.mandate);
  if (!mandate) throw refuse(errors);
  return send(mandate).catch((error) => {
    throw isRefusal(error, "invalid") && !json ? refuse(error.errors) : error;
  });
}

async function parse(file: string): Promise<MandateFile> {
  try {
    return readMandateFile(await readBytes(file));
  } catch (error) {
    if (!(error instanceof SpecFileError)) throw error;
    throw new Failure(formatFinding(file, "error", { line: error.line, path: "", message: error.reason }));
  }
}
