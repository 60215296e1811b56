import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { axisLook, gridLook, plotClass, Swatch, Tip } from "../plots/parts";
import { formatMetric, type Trial, trialLooks } from "./runs";

function Dot({ cx, cy, payload }: { cx?: number; cy?: number; payload?: Trial }): ReactNode {
  if (!payload || payload.value === null || cy === undefined) return null;
  const { color } = trialLooks[payload.standing];
  const isHollow = payload.standing !== "best" && payload.standing !== "keep";
  return (
    <g data-run={payload.standing}>
      {payload.standing === "best" && (
        <>
          <circle cx={cx} cy={cy} r={9} fill={color} opacity={0.25} />
          <text x={cx} y={cy - 14} textAnchor="middle" className="fill-ok font-medium text-xs">
            Best
          </text>
        </>
      )}
      <circle cx={cx} cy={cy} r={4} stroke={color} strokeWidth={1.5} fill={isHollow ? "var(--color-surface)" : color} />
    </g>
  );
}

export function MetricPlot({ name, trials }: { name: string; trials: Trial[] }): ReactNode {
  const tip = ({ label }: { label?: string | number }): ReactNode => {
    const trial = trials[Number(label) - 1];
    if (!trial) return null;
    const { color, label: standing } = trialLooks[trial.standing];
    return (
      <Tip title={`Run ${trial.number}: ${trial.hypothesis.slice(0, 200)}`}>
        <p className="flex items-center gap-1.5">
          <Swatch color={color} />
          <span className="mr-auto pr-3 text-muted">{standing}</span>
          {trial.value !== null && formatMetric(trial.value)}
        </p>
      </Tip>
    );
  };
  return (
    <LineChart
      responsive
      aria-label={`${name} by run. The arrow keys move through the runs.`}
      data={trials}
      margin={{ top: 26, right: 0, bottom: 0, left: 0 }}
      className={plotClass}
    >
      <CartesianGrid {...gridLook} />
      <XAxis {...axisLook} dataKey="number" padding={{ left: 20, right: 20 }} height={30} tickMargin={10} />
      <YAxis {...axisLook} width="auto" domain={["auto", "auto"]} tickFormatter={formatMetric} />
      <Tooltip content={tip} filterNull={false} isAnimationActive={false} cursor={{ stroke: "var(--color-line)" }} />
      <Line
        dataKey="value"
        connectNulls
        stroke="var(--color-line-strong)"
        strokeWidth={1.5}
        dot={<Dot />}
        activeDot={false}
        isAnimationActive={false}
      />
    </LineChart>
  );
}
