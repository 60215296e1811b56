import type { GoalDetail } from "@loopgate/spec";
import { lazy, type ReactNode, Suspense } from "react";
import { countOf } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Loading } from "../../ui/states";
import { Entries, Entry } from "./entries";
import { formatMetric, trialLooks, trialsOf } from "./runs";

const MetricPlot = lazy(async () => ({ default: (await import("./metric-plot")).MetricPlot }));

export function Metrics({ goal }: { goal: GoalDetail }): ReactNode {
  const trials = trialsOf(goal);
  const best = trials.find(({ standing }) => standing === "best");
  const name = goal.metric?.name ?? "The metric";
  const better = goal.metric?.direction === "minimize" ? "lower" : "higher";
  return (
    <Panel flush title="Experiments" description={goal.metric && `${name}: ${better} is better.`}>
      {trials.some(({ value }) => value !== null) && (
        <div className="grid grid-cols-1 gap-3 border-b p-4">
          {best && best.value !== null && (
            <p className="wrap-anywhere text-muted text-sm">
              <span className="mr-0.5 font-semibold text-2xl text-ink tabular-nums">{formatMetric(best.value)}</span> is
              the best of {countOf(trials.length, "run")}: {best.hypothesis}
            </p>
          )}
          <div className="h-56">
            <Suspense fallback={<Loading />}>
              <MetricPlot name={name} trials={trials} />
            </Suspense>
          </div>
        </div>
      )}
      <Entries
        items={trials.toReversed()}
        atOnce={4}
        none="No run yet. Each one that reports a metric is plotted here."
      >
        {({ number, hypothesis, value, standing }) => (
          <Entry
            key={number}
            look={trialLooks[standing]}
            title={hypothesis}
            remarks={[`run ${number}`]}
            aside={value !== null && formatMetric(value)}
          />
        )}
      </Entries>
    </Panel>
  );
}
