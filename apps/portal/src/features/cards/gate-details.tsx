import type { Json, JsonObject } from "@loopgate/spec";
import type { ReactNode } from "react";
import { humanize } from "../../lib/format";
import { isObject, toText } from "../../lib/values";
import { Badge } from "../../ui/badge";
import { Diff } from "../../ui/diff";
import { Notice } from "../../ui/notice";
import type { Tone } from "../../ui/tone";

const statusTones: Record<string, Tone> = { passed: "ok", succeeded: "ok", failed: "danger", stale: "warn" };

/** Where a goal stands, topic by topic, as its gate's card has it. */
export function GateDetails({ details, isOpen }: { details: JsonObject; isOpen: boolean }): ReactNode {
  const { if_you_approve, diff, ...topics } = details;
  return (
    <>
      {typeof diff === "string" && <Diff text={diff} />}
      <dl className="grid gap-x-4 text-sm sm:grid-cols-[7rem_minmax(0,1fr)] sm:gap-y-3">
        {Object.entries(topics).map(([topic, value]) => (
          <div key={topic} className="contents">
            <dt className="font-medium text-muted">{humanize(topic)}</dt>
            <dd className="grid grid-cols-1 gap-1 max-sm:mb-3">
              {Array.from((Array.isArray(value) ? value : [value]).entries(), ([position, entry]) => (
                <Entry key={position} entry={entry} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {isOpen && if_you_approve && (
        <Notice tone="accent" title="If you approve">
          {toText("string", if_you_approve)}
        </Notice>
      )}
    </>
  );
}

/** A line of text, or a step of the plan or a criterion with its status. */
function Entry({ entry }: { entry: Json }): ReactNode {
  if (!isObject(entry)) return <p className="their-text first-letter:uppercase">{toText("string", entry)}</p>;
  const { id, name, text, status, ...facts } = entry;
  return (
    <div className="rounded-lg border bg-sunken px-3 py-2">
      <p className="flex items-start justify-between gap-2">
        <span className="their-text font-medium">{toText("string", name ?? text ?? id)}</span>
        {typeof status === "string" && <Badge tone={statusTones[status]}>{humanize(status)}</Badge>}
      </p>
      {Object.entries(facts).map(([fact, value]) => (
        <p key={fact} className="their-text">
          <span className="text-muted">{humanize(fact)}:</span>{" "}
          {Array.isArray(value) ? value.join(", ") : toText("string", value)}
        </p>
      ))}
    </div>
  );
}
