import type { ReplayedCase, ReplayedRegression } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ChevronRight, CircleHelp, Equal, EqualNot } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cn } from "../../lib/cn";
import { countOf, shortId } from "../../lib/format";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/form";
import { type Look, LookBadge } from "../../ui/status";
import { LocalTime } from "../../ui/time";
import { glance } from "../cases/words";
import { OldBesideNew } from "./old-beside-new";

const CASES_AT_ONCE = 10;

export const verdictLooks: Record<ReplayedCase["verdict"], Look> = {
  different: { label: "Different", tone: "warn", icon: EqualNot },
  unrecorded: {
    label: "Cannot tell",
    tone: "held",
    icon: CircleHelp,
    meaning: "It needs a read or an answer that the case never had.",
  },
  same: { label: "Same", tone: "ok", icon: Equal },
};

const remarkLook: Look = { label: "Same result, another way", tone: "info", icon: Equal };

/** It ends alike and makes the same changes, yet something differs, such as a question that is no longer asked. */
export function hasRemark({ verdict, differences }: ReplayedCase): boolean {
  return verdict === "same" && differences.length > 0;
}

function weightOf(replayed: ReplayedCase): number {
  return replayed.verdict === "same" ? Number(hasRemark(replayed)) : 2;
}

type Replayed = ReplayedCase & Partial<ReplayedRegression>;

interface Waiving {
  waived?: ReadonlySet<string>;
  /** Set while the reader may waive. */
  onToggle?(regressionId: string): void;
}

export function ReplayedCases({ cases, ...waiving }: { cases: Replayed[] } & Waiving): ReactNode {
  const [shown, setShown] = useState(CASES_AT_ONCE);
  const notableFirst = cases.toSorted((a, b) => weightOf(b) - weightOf(a));
  return (
    <ul className="divide-y border-t">
      {notableFirst.slice(0, shown).map((replayed) => (
        <Row key={replayed.regression_id ?? replayed.case_id} replayed={replayed} {...waiving} />
      ))}
      {cases.length > shown && (
        <li className="px-4 py-2.5">
          <Button size="sm" onClick={() => setShown(shown * 4)}>
            Show more ({countOf(cases.length - shown, "case")})
          </Button>
        </li>
      )}
    </ul>
  );
}

function Row({ replayed, waived, onToggle }: { replayed: Replayed } & Waiving): ReactNode {
  const { case_id, regression_id = "", name = `Case ${shortId(case_id)}`, verdict, differences } = replayed;
  const [isOpen, setOpen] = useState(weightOf(replayed) > 0);
  const isWaived = waived?.has(regression_id) ?? false;
  return (
    <li aria-label={name} className="grid grid-cols-1 gap-3 px-4 py-3">
      <div className="flex items-start gap-3">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex min-w-0 flex-1 gap-2 text-left"
        >
          <ChevronRight className={cn("mt-0.75 text-muted", isOpen && "rotate-90")} />
          <span className="flex min-w-0 flex-wrap items-center gap-x-2.5 gap-y-1">
            <span className="wrap-anywhere font-medium">{name}</span>
            <LookBadge look={hasRemark(replayed) ? remarkLook : verdictLooks[verdict]} />
            <span className="truncate text-muted text-sm">{glance(replayed.inputs)}</span>
          </span>
        </button>
        {onToggle && verdict !== "same" ? (
          <Checkbox
            checked={isWaived}
            onChange={() => onToggle(regression_id)}
            className="-my-1 rounded-lg border border-line-strong px-2.5 py-1 font-medium has-checked:border-accent has-checked:bg-accent-soft"
          >
            Waive
          </Checkbox>
        ) : (
          isWaived && <Badge>Waived</Badge>
        )}
      </div>
      {isOpen && (
        <div className="grid grid-cols-1 gap-3 md:pl-6">
          <ul className="grid gap-1 empty:hidden">
            {Array.from(new Set(differences), (difference) => (
              <li key={difference} className="wrap-anywhere first-letter:uppercase">
                {" "}
                {difference}.
              </li>
            ))}
          </ul>
          <OldBesideNew replayed={replayed} />
          <p className="text-muted text-xs">
            <Link to="/cases/$case_id" params={{ case_id }} className="link">
              The original case
            </Link>{" "}
            ran on <LocalTime at={replayed.started_at} />.{replayed.abridged && " Long values are cut short here."}
          </p>
        </div>
      )}
    </li>
  );
}
