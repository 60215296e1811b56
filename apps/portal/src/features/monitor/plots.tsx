import type { MonitorFigures, MonitorView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../../lib/cn";
import { countOf, formatDuration, formatPercent, formatUsd } from "../../lib/format";
import { Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { caseStatusLooks } from "../../ui/status";
import { Swatch } from "../plots/parts";
import { durationTicks } from "../plots/ticks";
import { type Series, TimePlot } from "../plots/time-plot";

type Outcome = "completed" | "escalated" | "failed" | "rejected" | "cancelled";

const outcomeColors: Record<Outcome, string> = {
  completed: "var(--color-ok-fill)",
  escalated: "var(--color-warn-fill)",
  failed: "var(--color-danger-fill)",
  rejected: "var(--color-muted)",
  cancelled: "var(--color-line-strong)",
};
const outcomes = Object.keys(outcomeColors) as Outcome[];
const outcomeSeries = outcomes.map(
  (status): Series<MonitorFigures> => ({
    name: caseStatusLooks[status].label,
    color: outcomeColors[status],
    read: (figures) => figures[status],
  }),
);
const spendSeries: Series<MonitorFigures>[] = [
  { name: "Spent", color: "var(--color-primary)", read: ({ spend_usd }) => spend_usd },
];

const timings = {
  duration: { title: "Duration", about: "From a case's start to its end.", none: "No case ended" },
  time_to_answer: { title: "Time to answer", about: "How long cards waited.", none: "No card was answered" },
  lateness: { title: "Lateness", about: "From a scheduled time to its case.", none: "No scheduled case started" },
};

export function Plots({ monitor, loopId }: { monitor: MonitorView; loopId: string | undefined }): ReactNode {
  const { series, totals } = monitor;
  if (!totals.duration && !totals.time_to_answer && !totals.lateness && totals.spend_usd === 0) {
    return (
      <Panel flush>
        <Empty icon={ChartColumn} title="Nothing to plot in this time">
          Outcomes, durations and spend appear here as cases end. For earlier ones, choose a longer range.
        </Empty>
      </Panel>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
      <Outcomes monitor={monitor} loopId={loopId} />
      <Timing monitor={monitor} name="duration" />
      <Timing monitor={monitor} name="time_to_answer" />
      <Timing monitor={monitor} name="lateness" />
      <Panel title="Spend" description="On models and paid actions, counted when a case ends.">
        <Frame
          headline={formatUsd(totals.spend_usd)}
          remark="in all"
          none={totals.spend_usd === 0 && "No case with a cost ended"}
        >
          <TimePlot label="Spend" shape="bars" points={series} series={spendSeries} format={formatUsd} />
        </Frame>
      </Panel>
    </div>
  );
}

function Outcomes({ monitor, loopId }: { monitor: MonitorView; loopId: string | undefined }): ReactNode {
  const { series, totals } = monitor;
  const ended = outcomes.reduce((sum, status) => sum + totals[status], 0);
  const legend = outcomes.map((status) => (
    <Link
      key={status}
      to="/cases"
      search={{ status, loop_id: loopId }}
      className="flex h-6 items-center gap-1.5 text-muted hover:text-ink"
    >
      <Swatch color={outcomeColors[status]} />
      {caseStatusLooks[status].label} <span className="text-ink">{totals[status].toLocaleString("en-US")}</span>
    </Link>
  ));
  return (
    <Panel title="Outcomes" description="How cases ended." className="lg:col-span-2">
      <Frame
        tall
        headline={ended > 0 && formatPercent(totals.completed / ended)}
        remark={`of ${countOf(ended, "case")} completed`}
        legend={legend}
        none={ended === 0 && "No case ended"}
      >
        <TimePlot label="Outcomes" shape="bars" points={series} series={outcomeSeries} format={String} wholeNumbers />
      </Frame>
    </Panel>
  );
}

function Timing({ monitor, name }: { monitor: MonitorView; name: keyof typeof timings }): ReactNode {
  const { title, about, none } = timings[name];
  const total = monitor.totals[name];
  const lines: Series<MonitorFigures>[] = [
    { name: "Median", color: "var(--color-primary)", read: (figures) => figures[name]?.p50_ms ?? null },
    { name: "95% within", color: "var(--color-warn-fill)", read: (figures) => figures[name]?.p95_ms ?? null },
  ];
  const legend = lines.map(({ name: line, color, read }) => (
    <span key={line} className="flex items-center gap-1.5 text-muted">
      <Swatch color={color} /> {line} <span className="text-ink">{formatDuration(read(monitor.totals) ?? 0)}</span>
    </span>
  ));
  const ticks = durationTicks(Math.max(...monitor.series.map((figures) => figures[name]?.p95_ms ?? 0)));
  return (
    <Panel title={title} description={about}>
      <Frame headline={total && formatDuration(total.p50_ms)} remark="typically" legend={legend} none={!total && none}>
        <TimePlot
          label={title}
          shape="lines"
          points={monitor.series}
          series={lines}
          format={formatDuration}
          ticks={ticks}
        />
      </Frame>
    </Panel>
  );
}

interface FrameProps {
  headline: ReactNode;
  remark: string;
  legend?: ReactNode;
  /** What to say in the plot's place, if there is nothing to draw. */
  none: string | false;
  tall?: boolean;
  children: ReactNode;
}

function Frame({ headline, remark, legend, none, tall, children }: FrameProps): ReactNode {
  if (none) {
    return (
      <p className="grid h-24 place-items-center rounded-lg bg-sunken px-4 text-center text-muted text-sm lg:h-52">
        {none} in this time.
      </p>
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1 tabular-nums">
        <p className="text-muted text-sm">
          <span className="mr-0.5 font-semibold text-2xl text-ink">{headline}</span> {remark}
        </p>
        <div className="flex flex-wrap gap-x-4 text-xs">{legend}</div>
      </div>
      <div className={cn(tall ? "h-52" : "h-40")}>{children}</div>
    </>
  );
}
