import type { CriterionCheck, Evidence, GoalDetail } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { countOf } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Entries, Entry, Provenance } from "./entries";
import { criterionLooks, tierWords } from "./looks";

const LAST_LINES = 6;

function describeCheck(check: CriterionCheck): string {
  if ("command" in check) return `${check.command} must succeed`;
  if ("file_exists" in check) return `${check.file_exists} must exist`;
  if ("task_count" in check) return `${countOf(check.task_count, "task")} must be done`;
  return `${check.content_match.path} must contain "${check.content_match.text}"`;
}

export function Criteria({ goal: { criteria, baselines } }: { goal: GoalDetail }): ReactNode {
  const met = criteria.filter((criterion) => criterion.met).length;
  const beforeTheWork = (id: string): string[] =>
    baselines
      .filter(({ criterion_id }) => criterion_id === id)
      .map(({ passed }) => `${passed ? "passed" : "failed"} before the work`);
  return (
    <Panel flush title="Criteria" description={criteria.length > 0 && `${met} of ${criteria.length} met.`}>
      <Entries items={criteria} none="None yet. The agent must state at least one before it begins the work.">
        {({ id, text, tier, check, status, evidence }) => (
          <Entry
            key={id}
            look={criterionLooks[status]}
            title={text}
            remarks={[check ? describeCheck(check) : tierWords[tier], ...beforeTheWork(id)]}
          >
            {evidence && <Proof evidence={evidence} />}
          </Entry>
        )}
      </Entries>
    </Panel>
  );
}

function Proof({ evidence }: { evidence: Evidence }): ReactNode {
  const { command, exit_code, excerpt } = evidence;
  const [isWhole, setWhole] = useState(false);
  const lines = excerpt.trimEnd().split("\n");
  const isCut = !isWhole && lines.length > LAST_LINES;
  return (
    <>
      {(command || excerpt) && (
        <div className="grid grid-cols-1 gap-1 rounded-lg border bg-sunken px-3 py-2 text-xs leading-5">
          {command && (
            <p className="flex justify-between gap-3 font-mono text-muted">
              <span className="their-text">$ {command}</span>
              {exit_code !== null && <span className="shrink-0">exit {exit_code}</span>}
            </p>
          )}
          {isCut && (
            <button type="button" onClick={() => setWhole(true)} className="link w-fit">
              Show {countOf(lines.length - LAST_LINES, "earlier line")}
            </button>
          )}
          <pre className="their-text">{lines.slice(isCut ? -LAST_LINES : 0).join("\n")}</pre>
        </div>
      )}
      <Provenance stamp={evidence} />
    </>
  );
}
