import { type CardView, canonicalJson, type EarlierTry, listOf } from "@loopgate/spec";
import type { ReactNode } from "react";
import { isObject } from "../../lib/values";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { leavesOf } from "./args";

const TWICE = "If the two are the same change, sending this one makes it twice.";

const outcomeWords: Record<EarlierTry["outcome"], { title: string; advice?: string; label?: string }> = {
  succeeded: { title: "An earlier try already made a call like this", advice: TWICE, label: "What was sent then" },
  unknown: { title: "An earlier try may have made a call like this", advice: TWICE, label: "What was sent then" },
  failed: { title: "This call failed last time", advice: "Check its values before it goes out again." },
  rejected: { title: "This call was rejected last time" },
  unsent: { title: "This call was asked about before, and never sent" },
};

/** On a retry's card: what became of the same call, or a like one, in an earlier attempt. */
export function EarlierCall({ card, earlier }: { card: CardView; earlier: EarlierTry }): ReactNode {
  const { title, advice, label } = outcomeWords[earlier.outcome];
  const intended = isObject(card.details) ? card.details.intended : undefined;
  const args = isObject(card.args) ? card.args : {};
  const differing = differingFields(earlier.args, args);
  // In the order of the new call's fields, so that the two can be read side by side.
  const shared = Object.entries(args).filter(([name]) => Object.hasOwn(earlier.args, name));
  return (
    <>
      <Notice tone="warn" title={title}>
        {differing.length > 0 && `They differ in ${listOf(differing)}. `}
        {advice}
        {earlier.message && <p className="their-text mt-1">{earlier.message}</p>}
      </Notice>
      {label && <JsonView label={label} value={{ ...Object.fromEntries(shared), ...earlier.args }} />}
      {intended !== undefined && <JsonView label="The loop's own values, before they were edited" value={intended} />}
    </>
  );
}

function differingFields(...both: [EarlierTry["args"], EarlierTry["args"]]): string[] {
  const [then, now] = both.map(
    (args) => new Map(leavesOf(args).map(({ path, value }) => [path.join(" › "), canonicalJson(value)])),
  );
  const names = [...new Set([...(then?.keys() ?? []), ...(now?.keys() ?? [])])].filter(
    (name) => then?.get(name) !== now?.get(name),
  );
  return names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
}
