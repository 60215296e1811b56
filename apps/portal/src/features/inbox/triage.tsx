import type { Decision } from "@loopgate/spec";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { createStore } from "../../lib/store";
import { useIsWide } from "../../lib/viewport";
import { Kbd } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/page";
import { Loading } from "../../ui/states";
import { decisionButtons } from "../cards/decisions";
import { DecideDialog } from "./decide-dialog";
import { ItemRow, rowLinkId } from "./item-row";
import type { Item } from "./items";
import { useKeys } from "./use-keys";

// A phone has no room for it.
const Preview = lazy(async () => ({ default: (await import("./preview")).Preview }));

interface TriageProps {
  items: Item[];
  total: number;
  onDecided(items: Item[]): void;
}

/** So that Back comes to the item that was left. */
const lastCurrentId = createStore<string | undefined>(undefined);

/** The list, with the current item open beside it where there is room. */
export function Triage({ items, total, onDecided }: TriageProps): ReactNode {
  const isWide = useIsWide();
  // It stays put when the list changes, so that nothing new slides under a hand that is about to approve.
  const [current, setCurrent] = useState(items.find(({ id }) => id === lastCurrentId.get()) ?? items[0]);
  useEffect(() => lastCurrentId.set(current?.id), [current]);
  const [tickedIds, setTickedIds] = useState<ReadonlySet<string>>(new Set());
  const [deciding, setDeciding] = useState<{ items: Item[]; decision: Decision }>();
  const ticked = items.filter(({ id }) => tickedIds.has(id));
  const position = items.findIndex(({ id }) => id === current?.id);
  const [model] = ticked;
  if (!current && items[0]) setCurrent(items[0]);

  const canTick = (item: Item): boolean => item.options.length > 0 && (!model || model.kind === item.kind);
  const tick = (item: Item | undefined): void => {
    if (!item || !canTick(item)) return;
    const next = new Set(tickedIds);
    if (!next.delete(item.id)) next.add(item.id);
    setTickedIds(next);
  };
  const move = (by: number): void => {
    const next = items[Math.max(0, position + by)];
    if (!next) return;
    setCurrent(next);
    document.getElementById(rowLinkId(next))?.focus();
  };
  const moveOnFrom = (decided: Item[]): void => {
    const isLeft = (item: Item): boolean => !decided.some(({ id }) => id === item.id);
    setTickedIds((ids) => new Set([...ids].filter((id) => !decided.some((item) => item.id === id))));
    setCurrent(items.slice(Math.max(0, position)).find(isLeft) ?? items.findLast(isLeft));
    onDecided(decided);
  };
  const chosen = model ? ticked : items.slice(position, position + 1);
  const options = chosen[0]?.options ?? [];
  const decide = (...wanted: Decision[]): void => {
    const decision = options.find((option) => wanted.includes(option));
    if (decision) setDeciding({ items: chosen, decision });
  };
  useKeys({
    j: () => move(1),
    k: () => move(-1),
    x: () => tick(items[position]),
    a: () => decide("approve", "resolve"),
    r: () => decide("reject"),
    escape: () => setTickedIds(new Set()),
  });

  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[26rem_minmax(0,1fr)]">
      <div className="grid grid-cols-1 gap-3">
        <Panel flush>
          <ul aria-label="Waiting" className="divide-y">
            {items.map((item) => (
              <ItemRow
                key={item.id}
                item={item}
                isCurrent={item.id === current?.id}
                onFocus={() => setCurrent(item)}
                isTicked={tickedIds.has(item.id)}
                onTick={canTick(item) ? () => tick(item) : undefined}
                onPreview={isWide ? () => setCurrent(item) : undefined}
              />
            ))}
          </ul>
        </Panel>
        {total > items.length && (
          <p className="text-muted text-sm">More are waiting, and move up as you decide these.</p>
        )}
        {model ? (
          <div className="sticky bottom-18 z-10 flex flex-wrap items-center gap-2 rounded-xl border bg-raised p-2 pl-3 shadow-float md:bottom-4">
            <span className="mr-auto font-medium text-sm">{ticked.length} selected</span>
            <Button variant="ghost" onClick={() => setTickedIds(new Set(items.filter(canTick).map(({ id }) => id)))}>
              All alike
            </Button>
            {options.map((decision) => (
              <Button key={decision} onClick={() => decide(decision)}>
                {decisionButtons[decision]}
              </Button>
            ))}
          </div>
        ) : (
          <KeyHints options={options} />
        )}
      </div>
      {isWide && current && (
        <Suspense fallback={<Loading />}>
          <Preview key={current.id} item={current} onDecided={() => moveOnFrom([current])} />
        </Suspense>
      )}
      {deciding && <DecideDialog {...deciding} onDecided={moveOnFrom} onClose={() => setDeciding(undefined)} />}
    </div>
  );
}

/** Only the keys that do something for the current item. */
function KeyHints({ options }: { options: readonly Decision[] }): ReactNode {
  const hints = {
    J: "next",
    K: "previous",
    X: options.length > 0 && "select",
    A: options.find((option) => option === "approve" || option === "resolve"),
    R: options.find((option) => option === "reject"),
  };
  return (
    <p className="flex flex-wrap gap-x-3 gap-y-1 px-1 text-muted text-xs max-md:hidden">
      {Object.entries(hints)
        .filter(([, meaning]) => meaning)
        .map(([key, meaning]) => (
          <span key={key}>
            <Kbd>{key}</Kbd> {meaning}
          </span>
        ))}
    </p>
  );
}
