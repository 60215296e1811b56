import type { Probe } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { toText } from "../../lib/values";
import { Button } from "../../ui/button";
import { OldBesideNew } from "./old-beside-new";

const KINDS_AT_ONCE = 2;

/** Probes that moved the same values and came to the same ends say one thing. */
function kindOf({ changed, before, after }: Probe): string {
  const ends = [before, after].map(({ status, mutations }) => [
    status,
    mutations.map(({ action, how }) => action + how),
  ]);
  return [changed.map(({ path }) => path), ends].join();
}

/** Made-up cases on which two versions differ, each as "with this, before, after". */
export function Probes({ label, probes }: { label: string; probes: Probe[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const kinds = [...new Set(probes.map(kindOf))];
  if (kinds.length === 0) return null;
  return (
    <>
      <ul aria-label={label} className="grid grid-cols-1 items-start gap-2.5 lg:grid-cols-2">
        {kinds.slice(0, isWhole ? undefined : KINDS_AT_ONCE).map((kind) => {
          const [first, ...alike] = probes.filter((probe) => kindOf(probe) === kind);
          return first && <Example key={kind} probe={first} alike={alike} />;
        })}
      </ul>
      {!isWhole && kinds.length > KINDS_AT_ONCE && (
        <Button size="sm" className="w-fit" onClick={() => setWhole(true)}>
          Show {countOf(kinds.length - KINDS_AT_ONCE, "more example")}
        </Button>
      )}
    </>
  );
}

function Example({ probe, alike }: { probe: Probe; alike: Probe[] }): ReactNode {
  const { words, widens, case_id } = probe;
  const others = alike.map(({ changed }) => toText("string", changed.at(-1)?.after).slice(0, 30));
  return (
    <li className="overflow-hidden rounded-xl border bg-surface text-sm">
      <p className="wrap-anywhere px-3 py-2">
        <span className="font-semibold text-base">With {words.changed}</span>
        {others.length > 0 && <span className="text-muted"> · also {[...new Set(others)].join(", ")}</span>}
      </p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] border-y">
        <dt className="bg-sunken py-2 pl-3 text-muted">Before</dt>
        <dd className="wrap-anywhere bg-sunken px-3 py-2 text-muted first-letter:uppercase">{words.before}</dd>
        <dt className={cn("py-2 pl-3 font-semibold", widens && "bg-warn-soft text-warn")}>After</dt>
        <dd className={cn("wrap-anywhere px-3 py-2 font-medium first-letter:uppercase", widens && "bg-warn-soft")}>
          {words.after}
        </dd>
      </dl>
      <details className="group">
        <summary className="flex list-none items-center gap-1 px-3 py-2 text-muted text-xs">
          <ChevronRight className="size-3.5 group-open:rotate-90" /> Step by step
        </summary>
        <div className="grid grid-cols-1 gap-2 px-3 pb-3">
          <OldBesideNew replayed={probe} oldTitle="With the version before" />
          <p className="text-muted text-xs">
            This never happened. It is{" "}
            <Link to="/cases/$case_id" params={{ case_id }} className="link">
              a real case
            </Link>{" "}
            with {words.changed}, and with any new question approved.
          </p>
        </div>
      </details>
    </li>
  );
}
