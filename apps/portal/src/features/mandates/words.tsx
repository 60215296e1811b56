import { describeMandate, type Mandate, type OutputOf } from "@loopgate/spec";
import type { ReactNode } from "react";
import { countOf } from "../../lib/format";

/** A mandate's words in two parts: what it allows, and its standing terms. */
export function wordsOf(mandate: Mandate): [allows: string, terms: string] {
  const text = describeMandate(mandate);
  const at = text.lastIndexOf(" Any other change ");
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

export function MandateWords({ mandate }: { mandate: Mandate }): ReactNode {
  const [allows, terms] = wordsOf(mandate);
  return (
    <div className="wrap-anywhere grid gap-1">
      <p className="text-base">{allows}</p>
      {terms && <p className="text-muted text-sm">{terms}</p>}
    </div>
  );
}

/** "Of the last 140 calls, 131 would have gone out and 9 would have asked." */
export function describeTrial({ run, ask, refuse }: OutputOf<"try_mandate">): string {
  const total = run + ask + refuse;
  if (total === 0) return "It has made no call yet to try this on.";
  const parts = [
    [run, "gone out"],
    [ask, "asked"],
    [refuse, "been refused"],
  ] as const;
  const found = parts.filter(([count]) => count > 0);
  if (total === 1) return `Its one call so far would have ${found[0]?.[1]}.`;
  const said = found.map(
    ([count, what]) => `${count === total ? "all" : count.toLocaleString("en-US")} would have ${what}`,
  );
  return `Of the last ${countOf(total, "call")}, ${new Intl.ListFormat("en").format(said)}.`;
}
