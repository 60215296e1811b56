import type { ReactNode } from "react";
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from "recharts";
import { formatInstant } from "../../lib/format";
import { axisLook, gridLook, plotClass, Swatch, Tip } from "./parts";

export interface Series<Point> {
  name: string;
  color: string;
  /** Null where nothing was measured. */
  read(point: Point): number | null;
}

interface TimePlotProps<Point> {
  label: string;
  points: Point[];
  series: Series<NoInfer<Point>>[];
  /** Bars are stacked. */
  shape: "bars" | "lines";
  format(value: number): string;
  ticks?: number[];
  wholeNumbers?: boolean;
}

const HOUR_MS = 3_600_000;
const timeOfDay = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });
const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

export function TimePlot<Point extends { at: string }>(props: TimePlotProps<Point>): ReactNode {
  const { label, points, series, shape, format, ticks, wholeNumbers } = props;
  const span = Date.parse(points.at(-1)?.at ?? "") - Date.parse(points[0]?.at ?? "");
  const nameOf = (at: string): string => (span > 48 * HOUR_MS ? day : timeOfDay).format(new Date(at));
  const instants = points.map(({ at }) => at);
  const isNamed = (at: string, position: number): boolean =>
    span <= HOUR_MS ? new Date(at).getMinutes() % 10 === 0 : nameOf(at) !== nameOf(instants[position - 1] ?? at);

  const tip = ({ label: at }: { label?: string | number }): ReactNode => {
    const point = points.find((each) => each.at === at);
    if (!point) return null;
    return (
      <Tip title={formatInstant(point.at)}>
        {series.map(({ name, color, read }) => {
          const value = read(point);
          return (
            <p key={name} className="flex items-center gap-1.5">
              <Swatch color={color} />
              <span className="mr-auto pr-3 text-muted">{name}</span> {value === null ? "none" : format(value)}
            </p>
          );
        })}
      </Tip>
    );
  };
  return (
    <ComposedChart
      responsive
      aria-label={`${label}. The arrow keys move through time.`}
      data={points}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      barCategoryGap="15%"
      className={plotClass}
    >
      <CartesianGrid {...gridLook} />
      <XAxis
        {...axisLook}
        dataKey="at"
        ticks={instants.filter(isNamed)}
        interval="equidistantPreserveStart"
        tickFormatter={nameOf}
        minTickGap={40}
        height={24}
      />
      <YAxis
        {...axisLook}
        width={54}
        tickCount={4}
        allowDecimals={!wholeNumbers}
        ticks={ticks}
        domain={[0, ticks?.at(-1) ?? "auto"]}
        tickFormatter={(value: number) => (value === 0 ? "0" : format(value).replace(" ", "\u00a0"))}
      />
      <Tooltip content={tip} isAnimationActive={false} cursor={{ stroke: "var(--color-line-strong)" }} />
      {series.map(({ name, color, read }) =>
        shape === "bars" ? (
          <Bar key={name} dataKey={read} stackId="all" fill={color} isAnimationActive={false} />
        ) : (
          <Line
            key={name}
            dataKey={read}
            stroke={color}
            strokeWidth={1.5}
            dot={{ r: 2, fill: color }}
            activeDot={{ r: 4, stroke: "var(--color-surface)" }}
            isAnimationActive={false}
          />
        ),
      )}
    </ComposedChart>
  );
}
