import type { Stamp } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { cn } from "../../lib/cn";
import type { Look } from "../../ui/status";
import { ShowMore } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { toneText } from "../../ui/tone";

interface EntriesProps<Item> {
  items: readonly Item[];
  /** What to say when there are none. */
  none?: string;
  atOnce?: number;
  children(item: Item, position: number): ReactNode;
}

/** A list of `Entry` for a flush Panel. A goal's record can be long, so it is shown a part at a time. */
export function Entries<Item>({ items, none, atOnce = 50, children }: EntriesProps<Item>): ReactNode {
  const [shown, setShown] = useState(atOnce);
  if (items.length === 0) return none && <p className="p-4 text-muted text-sm">{none}</p>;
  return (
    <>
      <ul className="divide-y">{items.slice(0, shown).map(children)}</ul>
      <ShowMore left={items.length - shown} onClick={() => setShown(shown + 100)} />
    </>
  );
}

interface EntryProps {
  look: Look;
  title: ReactNode;
  /** They follow the look's label, on one quiet line. */
  remarks?: (string | false | null | undefined)[];
  aside?: ReactNode;
  children?: ReactNode;
}

export function Entry({ look, title, remarks = [], aside, children }: EntryProps): ReactNode {
  return (
    <li className="flex gap-3 px-4 py-3 text-sm">
      <look.icon className={cn("mt-0.5", toneText[look.tone])} />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
        <div>
          <p className="their-text font-medium">{title}</p>
          <p className="wrap-anywhere text-muted text-xs leading-5">
            {[look.label, ...remarks].filter(Boolean).join(" · ")}
          </p>
        </div>
        {children}
      </div>
      {aside && <div className="shrink-0 tabular-nums">{aside}</div>}
    </li>
  );
}

/** Who stands behind a record, and whether anything but their word does. */
export function Provenance({ stamp: { by, source, at } }: { stamp: Stamp }): ReactNode {
  return (
    <p className="wrap-anywhere text-muted text-xs">
      {source === "executed" ? `Run by the loopgate command for ${by.name}` : `On the word of ${by.name}`},{" "}
      <RelativeTime at={at} />
    </p>
  );
}

function Bullets({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ul className="grid list-disc grid-cols-1 gap-1 pl-4 text-sm marker:text-line-strong">
      {[...new Set(lines)].map((line) => (
        <li key={line} className="their-text">
          {line}
        </li>
      ))}
    </ul>
  );
}

/** Nothing, without lines. */
export function TitledBullets({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div>
      <p className="mb-1 font-medium text-muted text-xs">{title}</p>
      <Bullets lines={lines} />
    </div>
  );
}
