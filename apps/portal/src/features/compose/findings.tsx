import { Link } from "@tanstack/react-router";
import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useHasGrant } from "../../api/session";
import { countOf } from "../../lib/format";
import type { Check } from "./use-check";

function Verdict({ check: { file, findings, isCurrent, failure } }: { check: Check }): ReactNode {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  if (failure) return <span className="text-danger">It could not be checked. {failure.message}</span>;
  if (!isCurrent) {
    return (
      <>
        <LoaderCircle className="animate-spin text-muted" /> <span className="text-muted">Checking…</span>
      </>
    );
  }
  if (errors > 0) return <span className="text-danger">{countOf(errors, "problem")} to fix</span>;
  if (!file) return <span className="text-muted">It is checked as you type.</span>;
  if (warnings > 0) return <span className="text-warn">{countOf(warnings, "thing")} may not be meant</span>;
  return (
    <>
      <CircleCheck className="text-ok" /> Ready to propose
    </>
  );
}

/** The foot of the editor. Choosing a finding goes to its line. */
export function Findings({ check, onChoose }: { check: Check; onChoose(line: number): void }): ReactNode {
  const mayConnect = useHasGrant("admin") && check.findings.some(({ message }) => /\bconnection\b/.test(message));
  return (
    <div className="border-t bg-sunken text-sm">
      <div className="flex items-center justify-between gap-3 px-4 py-2">
        <p role="status" className="flex items-center gap-2 font-medium">
          <Verdict check={check} />
        </p>
        {mayConnect && (
          <Link to="/settings/connections" className="link">
            Set up connections
          </Link>
        )}
      </div>
      {check.findings.length > 0 && (
        <ul aria-label="Problems" className="max-h-44 overflow-y-auto pb-1.5">
          {check.findings.map(({ severity, line, message }) => (
            <li key={`${line}/${message}`}>
              <button
                type="button"
                onClick={() => onChoose(line)}
                className="flex w-full gap-2 px-4 py-1 text-left -outline-offset-2 hover:bg-hover"
              >
                {severity === "error" ? (
                  <CircleAlert className="mt-0.5 text-danger" />
                ) : (
                  <TriangleAlert className="mt-0.5 text-warn" />
                )}
                <span className="wrap-anywhere">
                  <span className="mr-1 font-medium tabular-nums">Line {line}</span> {message}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
