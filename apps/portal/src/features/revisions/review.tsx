import type { LoopView, RevisionDiff } from "@loopgate/spec";
import { useQueries } from "@tanstack/react-query";
import { ShieldCheck, ShieldOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gateway } from "../../api/client";
import { cn } from "../../lib/cn";
import { countOf } from "../../lib/format";
import { Checkbox } from "../../ui/form";
import { ErrorNotice } from "../../ui/notice";
import { Loading } from "../../ui/states";
import { Templated } from "../../ui/templated";

type Change = RevisionDiff["changes"][number];

interface Review {
  /** Why they cannot be approved yet. */
  blocked: string | false;
  /** A loop's widenings, each to be ticked. */
  checklistOf(loop: LoopView): ReactNode;
  /** The paths of a loop's widenings, for `loop_approve`. */
  reviewedOf(loop: LoopView): string[];
}

/** A tick is for the words that were read: if they change under an open dialog, it is gone. */
function keyOf({ loop_id }: LoopView, { path, text, mandate }: Change): string {
  return [loop_id, path, text, mandate?.text].join("\n");
}

/** What every way to approve these proposals must go through. */
export function useReview(loops: LoopView[]): Review {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const diffs = useQueries({
    queries: loops.map(({ loop_id }) => ({
      queryKey: ["get_revision_diff", { loop_id }],
      queryFn: () => gateway.call("get_revision_diff", { loop_id }),
    })),
  });
  const diffOf = (loop: LoopView): (typeof diffs)[number] | undefined => diffs[loops.indexOf(loop)];
  const wideningsOf = (loop: LoopView): Change[] => diffOf(loop)?.data?.changes.filter(({ widens }) => widens) ?? [];
  const left = loops.flatMap((loop) => wideningsOf(loop).filter((change) => !ticked.has(keyOf(loop, change)))).length;
  const toggle = (key: string): void => {
    const next = new Set(ticked);
    if (!next.delete(key)) next.add(key);
    setTicked(next);
  };
  return {
    blocked: diffs.some(({ data }) => !data)
      ? "What it would let through has not loaded yet."
      : left > 0 && `Read and tick ${left === 1 ? "the last point" : `the ${left} points that are left`} first.`,
    reviewedOf: (loop) => [...new Set(wideningsOf(loop).map(({ path }) => path))],
    checklistOf(loop): ReactNode {
      const diff = diffOf(loop);
      if (!diff?.data) return diff && (diff.error ? <ErrorNotice error={diff.error} /> : <Loading />);
      const widenings = wideningsOf(loop);
      if (widenings.length === 0) return null;
      const done = widenings.filter((change) => ticked.has(keyOf(loop, change))).length;
      return (
        <fieldset className="grid min-w-0 grid-cols-1 gap-2">
          <legend className="mb-2 flex w-full items-baseline justify-between gap-3 text-sm">
            <span className="font-semibold">Tick each thing that you allow</span>
            <span className="shrink-0 text-muted tabular-nums">
              {done} of {countOf(widenings.length, "point")}
            </span>
          </legend>
          {widenings.map((change) => {
            const key = keyOf(loop, change);
            return <Point key={key} change={change} isTicked={ticked.has(key)} onToggle={() => toggle(key)} />;
          })}
        </fieldset>
      );
    },
  };
}

function Point({ change, isTicked, onToggle }: { change: Change; isTicked: boolean; onToggle(): void }): ReactNode {
  const { text, consequence = "", mandate } = change;
  const Icon = mandate?.bounds ? ShieldCheck : ShieldOff;
  return (
    <Checkbox
      checked={isTicked}
      onChange={onToggle}
      className="gap-3 rounded-xl border border-line-strong bg-surface p-3 has-checked:border-accent has-checked:bg-accent-soft"
    >
      <span className="wrap-anywhere block font-medium">
        <Templated text={consequence} />
      </span>
      <span className="wrap-anywhere mt-0.5 block text-muted text-xs">
        <Templated text={text.slice(consequence.length)} />
      </span>
      {mandate && (
        <span className={cn("wrap-anywhere mt-1 flex gap-1.5 text-xs", mandate.bounds ? "text-ok" : "text-warn")}>
          <Icon className="mt-px size-3.5 shrink-0" /> {mandate.text}
        </span>
      )}
    </Checkbox>
  );
}
