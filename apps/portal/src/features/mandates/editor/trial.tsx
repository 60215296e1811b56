import { type Mandate, type OutputOf, parseJson, stringifyJson } from "@loopgate/spec";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { problemsIn } from "../../../api/errors";
import { useOperation } from "../../../api/queries";
import { cn } from "../../../lib/cn";
import { countOf } from "../../../lib/format";
import { Panel } from "../../../ui/page";
import { toneFill } from "../../../ui/tone";
import { glance } from "../../cases/words";
import { Verdict, verdictLooks } from "../verdict";
import { describeTrial } from "../words";
import type { Remark } from "./rows";

const TYPING_PAUSE_MS = 300;
const CALLS_AT_FIRST = 3;
const CALLS_AT_ONCE = 20;

export interface Trial {
  /** Of the last mandate that was whole and sound. */
  result: OutputOf<"try_mandate"> | undefined;
  /** Whether it speaks of the mandate as it is now. */
  isCurrent: boolean;
  remarks: Remark[];
  error: Error | null;
}

/** Has the gateway check the mandate, and try it on past calls, whenever typing pauses. */
export function useTrial(loop_id: string, mandate: Mandate | undefined): Trial {
  const text = mandate ? stringifyJson(mandate) : "null";
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data, error, isPlaceholderData } = useOperation(
    "try_mandate",
    { loop_id, mandate: parseJson(paused) as Mandate },
    { enabled: paused !== "null", placeholderData: keepPreviousData, gcTime: 0 },
  );
  const isCurrent = mandate !== undefined && paused === text && !isPlaceholderData;
  const remarks = [
    ...problemsIn(error).map((problem) => ({ ...problem, isError: true })),
    ...(data?.warnings ?? []).map((problem) => ({ ...problem, isError: false })),
  ].map((remark) => ({ ...remark, path: remark.path.replace(/^mandate\./, "") }));
  return { result: data, isCurrent, remarks: isCurrent ? remarks : [], error };
}

export function TrialPanel({ trial: { result, isCurrent, error } }: { trial: Trial }): ReactNode {
  const [shown, setShown] = useState(CALLS_AT_FIRST);
  const stopped = [...(result?.calls.entries() ?? [])].filter(([, { verdict }]) => verdict !== "run").reverse();
  const waitingFor = error && problemsIn(error).length === 0 ? error.message : "It is tried once every field is right.";
  return (
    <Panel title="On past calls" className={cn(result && !isCurrent && "grayscale")}>
      <p role="status" className={cn("text-sm", !(result && isCurrent) && "text-muted")}>
        {result ? describeTrial(result) : waitingFor}
      </p>
      {result && result.calls.length > 0 && (
        <div aria-hidden className="-mt-1.5 flex h-1.5 gap-0.5 overflow-hidden rounded-full">
          {(["run", "ask", "refuse"] as const).map(
            (verdict) =>
              result[verdict] > 0 && (
                <div
                  key={verdict}
                  className={cn("min-w-1", toneFill[verdictLooks[verdict].tone])}
                  style={{ flexGrow: result[verdict] }}
                />
              ),
          )}
        </div>
      )}
      {stopped.length > 0 && (
        <ul aria-label="Calls that it would have stopped" className="grid grid-cols-1 gap-3">
          {stopped.slice(0, shown).map(([position, call]) => (
            <li key={position} className="grid grid-cols-1 gap-0.5">
              <Verdict of={call} would />
              <span className="their-text line-clamp-2 pl-5.5 text-muted text-xs">
                {call.action} · {glance(call.args)}
              </span>
            </li>
          ))}
        </ul>
      )}
      {stopped.length > shown && (
        <button type="button" className="link w-fit text-sm" onClick={() => setShown(shown + CALLS_AT_ONCE)}>
          Show more ({countOf(stopped.length - shown, "call")})
        </button>
      )}
    </Panel>
  );
}
