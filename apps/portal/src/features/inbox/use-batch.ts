import { useEffect, useRef, useState } from "react";
import { describeError } from "../../api/errors";
import { refreshAll } from "../../api/queries";
import { countOf } from "../../lib/format";
import { toast, toastError } from "../../ui/toast";
import type { Item } from "./items";

interface Batch {
  isRunning: boolean;
  tried: number;
  start(): Promise<void>;
}

/**
 * Decides items one by one, so that one refusal stops no other. It stops as soon as its component is gone.
 * `decide` gives what came of one, in words.
 */
export function useBatch(
  items: Item[],
  decide: (item: Item) => Promise<string>,
  onEnd: (decided: Item[], wasStopped: boolean) => void,
): Batch {
  const [tried, setTried] = useState<number>();
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  const start = async (): Promise<void> => {
    const decided: Item[] = [];
    const outcomes = new Map<string, number>();
    const refusals: string[] = [];
    for (const [position, item] of items.entries()) {
      if (!isShown.current) break;
      setTried(position);
      try {
        const outcome = await decide(item);
        outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
        decided.push(item);
      } catch (error) {
        refusals.push(`“${item.title.slice(0, 60)}”: ${describeError(error as Error)}`);
      }
    }
    await refreshAll();
    for (const [outcome, count] of outcomes)
      toast(items.length > 1 ? `${outcome} (${count} of ${items.length})` : outcome);
    const left = items.length - decided.length - refusals.length;
    if (left > 0) toast(`Stopped. ${countOf(left, "is", "are")} still waiting.`);
    if (refusals.length > 0)
      toastError(new Error(`${countOf(refusals.length, "was", "were")} not decided. ${refusals[0]}`));
    onEnd(decided, !isShown.current);
  };
  return { isRunning: tried !== undefined, tried: tried ?? 0, start };
}
