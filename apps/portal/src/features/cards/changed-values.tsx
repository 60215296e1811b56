import { type CardView, canonicalJson, type Json } from "@loopgate/spec";
import type { ReactNode } from "react";
import { humanize } from "../../lib/format";
import { toText } from "../../lib/values";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { changeDraft, type Draft, picksOf, seenOf } from "./draft";

function inWords(value: Json | undefined): string {
  return toText("string", value ?? undefined) || "empty";
}

/** Another approver's change, which never slips into a form that someone is about to send. */
export function ChangedValues({ card, draft }: { card: CardView; draft: Draft }): ReactNode {
  const seen = seenOf(card);
  const [before, now] = [draft.seen.values, seen.values];
  const changed = Object.keys(now).filter((name) => canonicalJson(now[name]) !== canonicalJson(before[name]));
  const fields = new Map([...draft.fields].filter(([name]) => !changed.includes(name)));
  const isTicked = (at: number): boolean => seen.picked?.includes(at) ?? false;
  const reticked = [...(card.pick ?? []).entries()].filter(([at]) => isTicked(at) !== draft.seen.picked?.includes(at));
  // A row that the reader has unticked stays so.
  const picked = seen.picked?.filter((at) => picksOf(draft)?.includes(at) || !draft.seen.picked?.includes(at));
  return (
    <Notice
      tone="warn"
      role="alert"
      title={`${card.answers.at(-1)?.by_name} changed the values since you opened this`}
      action={<Button onClick={() => changeDraft(card, { seen, fields, picked })}>Show the new values</Button>}
    >
      {changed.map((name) => (
        <p key={name} className="their-text">
          {humanize(name)} was {inWords(before[name])}, and is now <b className="font-semibold">{inWords(now[name])}</b>
        </p>
      ))}
      {reticked.map(([at, { label }]) => (
        <p key={at} className="their-text">
          <b className="font-semibold">{isTicked(at) ? "Ticked" : "Unticked"}:</b> {label}
        </p>
      ))}
    </Notice>
  );
}
