import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useClock } from "../lib/clock";
import { cn } from "../lib/cn";
import {
  formatDuration,
  formatExactInstant,
  formatInstant,
  formatRelative,
  formatSpan,
  formatTimeOfDay,
} from "../lib/format";

const URGENT_MS = 15 * 60_000;

function Time({ at, className, children }: { at: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <time dateTime={at} title={formatExactInstant(at)} className={cn("whitespace-nowrap", className)}>
      {children}
    </time>
  );
}

/** "5 min ago", kept up to date, with the exact time on hover. */
export function RelativeTime({ at }: { at: string }): ReactNode {
  return <Time at={at}>{useClock((now) => formatRelative(at, now))}</Time>;
}

export function LocalTime({ at, toTheSecond }: { at: string; toTheSecond?: boolean }): ReactNode {
  return <Time at={at}>{toTheSecond ? formatTimeOfDay(at) : formatInstant(at)}</Time>;
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const deadline = Date.parse(until);
  const text = useClock((now) => (deadline > now ? `${formatSpan(deadline - now)} left` : "Time is up"));
  const isUrgent = useClock((now) => deadline - now < URGENT_MS);
  return (
    <Time at={until} className={cn("inline-flex items-center gap-1", isUrgent && "font-medium text-danger")}>
      <Timer className="size-3.5" />
      {text}
    </Time>
  );
}

/** How long something took, or has taken so far. */
export function Elapsed({ from, to }: { from: string; to: string | null }): ReactNode {
  const start = Date.parse(from);
  const text = useClock((now) => (to ? formatDuration(Date.parse(to) - start) : `${formatSpan(now - start)} so far`));
  return <span className="whitespace-nowrap tabular-nums">{text}</span>;
}
