import type { Json, RevisionDiff, SpecChange } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Minus, Pencil, Plus, ShieldAlert, ShieldCheck, ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Badge } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { JsonValue } from "../../ui/json-view";
import { Panel } from "../../ui/page";
import { type Look, LookBadge } from "../../ui/status";
import { Templated } from "../../ui/templated";

const kindLooks: Record<SpecChange["kind"], Look> = {
  added: { label: "Added", tone: "ok", icon: Plus },
  removed: { label: "Removed", tone: "danger", icon: Minus },
  changed: { label: "Changed", tone: "neutral", icon: Pencil },
};

const wideningLabels: Record<NonNullable<SpecChange["widens"]>, string> = {
  effects: "What it sends",
  autonomy: "Less control",
  audience: "More people",
  budget: "Higher limit",
};

/** Whatever lets the loop do more comes first, and apart. */
export function Diff({ diff: { against, changes } }: { diff: RevisionDiff }): ReactNode {
  if (!against) return null;
  const { loop_id, version } = against;
  const widenings = changes.filter(({ widens }) => widens);
  const others = changes.filter(({ widens }) => !widens);
  const earlier = (
    <Link
      to="/loops/$loop_id"
      params={{ loop_id }}
      search={{ tab: "overview" }}
      className={buttonClass({ size: "sm" })}
    >
      See version {version}
    </Link>
  );
  return (
    <Panel
      flush
      title={`${countOf(changes.length, "change")} from version ${version}`}
      description={widenings.length === 0 && "None of them lets it send more, ask less or spend more."}
      actions={earlier}
    >
      {widenings.length > 0 && (
        <div className="bg-warn-soft not-last:border-b">
          <h3 className="flex items-center gap-2 px-4 pt-3 font-semibold text-warn">
            <ShieldAlert className="shrink-0" /> This version may do more than before
          </h3>
          <ul aria-label="Widenings">
            {widenings.map((change) => (
              <Change key={change.path + change.text} change={change} />
            ))}
          </ul>
        </div>
      )}
      {widenings.length > 0 && others.length > 0 && (
        <h3 className="px-4 pt-3 font-semibold text-muted">Harmless changes</h3>
      )}
      {others.length > 0 && (
        <ul className="divide-y">
          {others.map((change) => (
            <Change key={change.path + change.text} change={change} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Change({ change }: { change: RevisionDiff["changes"][number] }): ReactNode {
  const { kind, text, widens, consequence = "", mandate, before, after } = change;
  const Shield = mandate?.bounds ? ShieldCheck : ShieldOff;
  return (
    <li className="flex gap-x-3 gap-y-1 px-4 py-2.5 max-sm:flex-col">
      <span className="shrink-0 sm:w-28">
        {widens ? (
          <Badge tone="warn" className="bg-surface ring-1 ring-warn-fill">
            {wideningLabels[widens]}
          </Badge>
        ) : (
          <LookBadge look={kindLooks[kind]} />
        )}
      </span>
      <details className="group min-w-0 flex-1">
        <summary className="flex list-none flex-wrap items-baseline gap-x-3 gap-y-1">
          <span className="wrap-anywhere flex-1 basis-64">
            <strong className="block font-semibold empty:hidden">
              {consequence && <Templated text={consequence} />}
            </strong>
            <span className={cn("block", consequence && "mt-0.5 text-muted text-sm")}>
              <Templated text={text.slice(consequence.length)} />
            </span>
            {mandate && (
              <span className={cn("mt-1 flex gap-1.5 text-sm", mandate.bounds ? "text-ok" : "text-warn")}>
                <Shield className="mt-0.5 size-3.5 shrink-0" /> {mandate.text}
              </span>
            )}
          </span>
          {(before !== undefined || after !== undefined) && (
            <span className="text-muted text-xs underline decoration-line-strong underline-offset-2 group-open:hidden">
              Exact values
            </span>
          )}
        </summary>
        <div className="mt-2 grid grid-cols-1 gap-2 md:grid-cols-2">
          <Side label="Before" value={before} className="bg-danger-soft" />
          <Side label="After" value={after} className="bg-ok-soft" />
        </div>
      </details>
    </li>
  );
}

function Side({ label, value, className }: { label: string; value: Json | undefined; className: string }): ReactNode {
  if (value === undefined) return null;
  return (
    <div className={cn("rounded-lg border px-3 py-2", className)}>
      <p className="font-medium text-muted text-xs">{label}</p>
      <JsonValue value={value} />
    </div>
  );
}
