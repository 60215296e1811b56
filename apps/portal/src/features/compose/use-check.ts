import {
  checkMandate,
  type Mandate,
  type MandateDraft,
  type Problem,
  readSpecText,
  type Spec,
  type SpecDraft,
  type SpecFile,
  SpecFileError,
} from "@loopgate/spec";
import { keepPreviousData } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { useOperation } from "../../api/queries";
import { describeConflict } from "./conflict";

const TYPING_PAUSE_MS = 300;

export interface Finding {
  severity: "error" | "warning";
  line: number;
  message: string;
}

export interface Check {
  /** Undefined while the text is empty, or is no JSON or YAML. */
  file: SpecFile | undefined;
  findings: Finding[];
  /** Whether all this speaks of the text as it is now. */
  isCurrent: boolean;
  /** Why the gateway could not check it. */
  failure: Error | null;
  /** The last that was sound in itself, so that the diagram stays through a half-typed line. */
  spec: Spec | undefined;
  /** The text is no longer that spec. */
  isSpecOld: boolean;
  summary: string | null;
  /** The mandate that the file suggests, if that is sound in itself. */
  suggested: Mandate | undefined;
}

function read(text: string): { file?: SpecFile; finding?: Finding } {
  if (text.trim() === "") return {};
  try {
    return { file: readSpecText(text) };
  } catch (error) {
    if (!(error instanceof SpecFileError)) throw error;
    return { finding: { severity: "error", line: error.line, message: error.reason } };
  }
}

/** Reads the text here, and has the gateway check it against the Mind, whenever typing pauses. */
export function useCheck(text: string): Check {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { file, finding } = useMemo(() => read(paused), [paused]);
  const query = useOperation(
    "check_spec",
    {
      spec: file?.spec as SpecDraft,
      name: file?.name,
      suggested_mandate: file?.suggested_mandate as MandateDraft | undefined,
    },
    { enabled: file !== undefined, placeholderData: keepPreviousData, gcTime: 0 },
  );
  const { data, error, isPlaceholderData } = query;
  const [spec, setSpec] = useState<Spec>();
  if (data?.spec && data.spec !== spec) setSpec(data.spec);

  const findings = useMemo(() => {
    if (!file) return finding ? [finding] : [];
    const place = (severity: Finding["severity"], problems: Problem[] = []): Finding[] =>
      problems.map(({ path, message }) => ({ severity, line: file.lineOf(path) ?? 1, message }));
    const conflicts = data?.conflict ? [{ ...data.conflict, message: describeConflict(data.conflict) }] : [];
    // The name can still be changed when it is proposed.
    const severity = data?.conflict?.path === "name" ? "warning" : "error";
    return [
      ...place("error", data?.errors),
      ...place(severity, conflicts),
      ...place("warning", file.warnings),
      ...place("warning", data?.warnings),
    ];
  }, [file, finding, data]);

  const suggested = useMemo(
    () => (file?.suggested_mandate ? (checkMandate(file.suggested_mandate).mandate ?? undefined) : undefined),
    [file],
  );

  const isCurrent = paused === text && (!file || (data !== undefined && !isPlaceholderData));
  const isSpecOld = !file || error !== null || data?.spec === null;
  return {
    file,
    findings,
    isCurrent,
    failure: error,
    spec,
    isSpecOld,
    suggested,
    summary: (file && data?.summary) ?? null,
  };
}
