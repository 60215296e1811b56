import type { Json, RevisionDiff, SpecChange } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Minus, Pencil, Plus, ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf, humanize } from "../../lib/format";
import { Badge, IconTile } from "../../ui/badge";
import { buttonClass } from "../../ui/button";
import { JsonValue } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import type { Look } from "../../ui/status";

const kindLooks: Record<SpecChange["kind"], Look> = {
  added: { label: "Added", tone: "ok", icon: Plus },
  removed: { label: "Removed", tone: "danger", icon: Minus },
  changed: { label: "Changed", tone: "neutral", icon: Pencil },
};

export function Widenings({ diff: { against, changes } }: { diff: RevisionDiff }): ReactNode {
  const widenings = changes.filter(({ widens }) => widens);
  if (widenings.length === 0) return null;
  return (
    <Notice tone="warn" icon={ShieldAlert} title={`This version may do more than version ${against?.version}`}>
      <ul aria-label="Widenings" className="mt-1.5 grid gap-1.5">
        {widenings.map(({ path, text, widens }) => (
          <li key={path + text}>
            <span className="font-semibold">{humanize(widens ?? "")}.</span> {text}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function DiffPanel({ diff: { against, changes } }: { diff: RevisionDiff }): ReactNode {
  if (!against) return null;
  const { loop_id, version } = against;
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
      description={!changes.some(({ widens }) => widens) && "It gets no wider effects, autonomy, audience or budget."}
      actions={earlier}
    >
      <ul className="divide-y">
        {changes.map((change) => (
          <Change key={change.path + change.text} change={change} />
        ))}
      </ul>
    </Panel>
  );
}

function Change({ change: { kind, text, widens, before, after } }: { change: SpecChange }): ReactNode {
  const { tone, icon } = kindLooks[kind];
  return (
    <li className="flex gap-3 px-4 py-3">
      <IconTile tone={widens ? "warn" : tone} icon={icon} />
      <details className="group min-w-0 flex-1">
        <summary className="flex list-none flex-wrap items-baseline gap-x-3 gap-y-1 pt-0.5">
          <span className="wrap-anywhere flex-1 basis-64">
            {text} {widens && <Badge tone="warn">Widens {widens}</Badge>}
          </span>
          <span className="text-muted text-xs underline decoration-line-strong underline-offset-2 group-open:hidden">
            Exact values
          </span>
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
    <div className={cn("rounded-lg px-3 py-2", className)}>
      <p className="font-medium text-muted text-xs">{label}</p>
      <JsonValue value={value} />
    </div>
  );
}
