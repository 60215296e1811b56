import { checkMandate, checkSpec, operations, problemsOf, type Spec } from "@loopgate/spec";
import { exitCodes, Failure } from "../failure";
import { show } from "../terminal/output";
import { type Finding, formatFinding, locate, parseSpecFile } from "./spec-file";

interface Verdict {
  file: string;
  valid: boolean;
  errors: Finding[];
  warnings: Finding[];
  name?: string | undefined;
  description?: string | undefined;
  /** With its defaults filled in. */
  spec: Spec | null;
}

export interface ValidateOptions {
  strict?: boolean;
  json?: boolean;
}

export async function validateFiles(files: string[], options: ValidateOptions): Promise<void> {
  const items: Verdict[] = [];
  for (const file of files) items.push(await validate(file, options.strict ?? false));
  const valid = items.every((verdict) => verdict.valid);
  show(options, { valid, items }, () => items.flatMap(describeVerdict));
  if (!valid) process.exitCode = exitCodes.failed;
}

async function validate(file: string, strict: boolean): Promise<Verdict> {
  const parsed = await parseSpecFile(file).catch((error): Finding => {
    if (!(error instanceof Failure)) throw error;
    return { line: null, path: "", message: error.message.slice(`${file}: `.length) };
  });
  if (!("spec" in parsed)) return { file, valid: false, errors: [parsed], warnings: [], spec: null };
  const { name, description } = parsed;
  const envelope = operations.loop_compose.input.partial().safeParse({ name, description });
  const checked = checkSpec(parsed.spec);
  const suggested = checkMandate(parsed.suggested_mandate ?? {}, {}, ["suggested_mandate"]);
  const misnamed = envelope.error ? problemsOf(envelope.error) : [];
  const errors = locate([...misnamed, ...checked.errors, ...suggested.errors], parsed);
  const warnings = locate([...parsed.warnings, ...checked.warnings, ...suggested.warnings], parsed);
  const valid = errors.length === 0 && !(strict && warnings.length > 0);
  return { file, valid, errors, warnings, name, description, spec: checked.spec };
}

function describeVerdict({ file, valid, errors, warnings }: Verdict): string[] {
  return [
    ...errors.map((finding) => formatFinding(file, "error", finding)),
    ...warnings.map((finding) => formatFinding(file, "warning", finding)),
    ...(valid ? [`${file === "-" ? "stdin" : file}: valid`] : []),
  ];
}
