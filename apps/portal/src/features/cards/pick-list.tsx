import type { PickRow } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { Checkbox } from "../../ui/form";
import { JsonView } from "../../ui/json-view";

interface PickListProps {
  rows: readonly PickRow[];
  /** Positions, in order. */
  picked: readonly number[];
  /** Without it, the ticks can only be read. */
  onPick?(picked: number[]): void;
}

/** The rows of a batch. A label is the loop's own wording, so the item behind it is one press away. */
export function PickList({ rows, picked, onPick }: PickListProps): ReactNode {
  const [showsItems, setShowsItems] = useState(false);
  const [all, ticked] = [[...rows.keys()], new Set(picked)];
  const toggle = (position: number): void => onPick?.(all.filter((at) => ticked.has(at) !== (at === position)));
  if (rows.length === 0) return <p className="text-muted text-sm">This batch has no rows.</p>;
  return (
    <fieldset aria-label="Rows" className="grid min-w-0 grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <p role="status" className="grow font-medium text-sm">
          {picked.length} of {rows.length} ticked
        </p>
        {onPick && (
          <Button size="sm" onClick={() => onPick(picked.length === rows.length ? [] : all)}>
            {picked.length === rows.length ? "Untick all" : "Tick all"}
          </Button>
        )}
        <Button size="sm" onClick={() => setShowsItems(!showsItems)}>
          {showsItems ? "Hide the data" : "Show the data"}
        </Button>
      </div>
      <ul className="divide-y rounded-lg border">
        {rows.map(({ label, item }, position) => (
          <li key={all[position]}>
            <Checkbox
              className="px-3 py-2"
              checked={ticked.has(position)}
              disabled={!onPick}
              onChange={() => toggle(position)}
            >
              <span className="their-text">{label.trim() || `Row ${position + 1}`}</span>
            </Checkbox>
            {showsItems && (
              <div className="px-3 pb-2">
                <JsonView label={`Row ${position + 1}`} value={item} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
