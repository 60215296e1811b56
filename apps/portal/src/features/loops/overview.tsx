import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { countOf, formatPercent, formatUsd, readerTimeZone } from "../../lib/format";
import { Meter } from "../../ui/meter";
import { Columns, Fact, Facts, Panel } from "../../ui/page";
import { LocalTime, RelativeTime } from "../../ui/time";
import { Diagram } from "../diagram/diagram";
import { MandatePanel } from "../mandates/on-demand";
import { OutcomeStrip } from "./outcome-strip";
import { isEnded } from "./state";
import { ProposersWords, Summary, Warnings } from "./summary";
import { WebhookPanel } from "./webhook-panel";

export function SummaryPanel({ loop }: { loop: LoopView }): ReactNode {
  return (
    <Panel title="Summary" description="Worked out by Loopgate from the loop's steps.">
      <Summary loop={loop} />
      <Warnings loop={loop} />
      <div className="border-t pt-4">
        <ProposersWords loop={loop} />
      </div>
    </Panel>
  );
}

export function Overview({ loop }: { loop: LoopView }): ReactNode {
  const aside = (
    <>
      {loop.next_runs.length > 0 && <NextRuns loop={loop} />}
      {loop.approved_at && <Health loop={loop} />}
      {!isEnded(loop) && <WebhookPanel loop={loop} />}
      <Budgets loop={loop} />
      {loop.spec.quality.rubrics.length > 0 && <QualityPanel loop={loop} />}
    </>
  );
  return (
    <Columns aside={aside}>
      <SummaryPanel loop={loop} />
      <MandatePanel loop={loop} />
      <Panel flush title="Steps" description="Choose a step to see exactly what it is given.">
        <Diagram spec={loop.spec} />
      </Panel>
    </Columns>
  );
}

function NextRuns({ loop }: { loop: LoopView }): ReactNode {
  const [first = "", second = ""] = loop.next_runs;
  const areSecondsApart = Date.parse(second) - Date.parse(first) < 60_000;
  return (
    <Panel
      title={loop.status === "proposed" ? "Next runs, if approved now" : "Next runs"}
      description={`In your time zone, ${readerTimeZone}`}
    >
      <ol className="grid gap-2 text-sm tabular-nums">
        {loop.next_runs.map((at) => (
          <li key={at} className="flex flex-wrap justify-between gap-x-3">
            <LocalTime at={at} toTheSecond={areSecondsApart} />
            <span className="text-muted">
              <RelativeTime at={at} />
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Health({ loop }: { loop: LoopView }): ReactNode {
  const daily = loop.spec.budget.max_daily_spend_usd;
  return (
    <Panel title="Activity">
      <Facts>
        <Fact label="Recent cases">
          <OutcomeStrip outcomes={loop.recent_outcomes} />
        </Fact>
        <Fact label="Open now">{loop.open_cases}</Fact>
        {"webhook" in loop.spec.trigger && <Fact label="Queued deliveries">{loop.queued_deliveries}</Fact>}
        <Fact label="Spent today (UTC)">
          {formatUsd(loop.spend_today_usd)}
          {daily !== undefined && ` of ${formatUsd(daily)}`}
        </Fact>
      </Facts>
      {daily ? <Meter share={loop.spend_today_usd / daily} /> : null}
    </Panel>
  );
}

function Budgets({
  loop: {
    spec: { budget },
  },
}: {
  loop: LoopView;
}): ReactNode {
  const daily = budget.max_daily_spend_usd;
  return (
    <Panel title="Budgets">
      <Facts>
        <Fact label="Cases open at once">{budget.max_open_cases}</Fact>
        <Fact label="Steps in a case">{budget.max_nodes_per_case}</Fact>
        <Fact label="Time for a case">{budget.max_wall_clock}</Fact>
        <Fact label="Spend on a case">{formatUsd(budget.max_spend_usd)}</Fact>
        {budget.max_spend_usd > 0 && (
          <Fact label="Spend in a day">{daily === undefined ? "No limit" : formatUsd(daily)}</Fact>
        )}
      </Facts>
    </Panel>
  );
}

function QualityPanel({ loop: { quality, spec } }: { loop: LoopView }): ReactNode {
  const { rubrics, min_pass_rate } = spec.quality;
  const { pass_rate, scored } = quality;
  return (
    <Panel title="Quality" description={`At least ${formatPercent(min_pass_rate)} of scored cases must pass.`}>
      {pass_rate === null ? (
        <p className="text-muted text-sm">No case has been scored yet.</p>
      ) : (
        <div className="grid gap-2">
          <p className="text-muted text-sm">
            <span className="mr-1 font-semibold text-ink text-xl">{formatPercent(pass_rate)}</span> of{" "}
            {countOf(scored, "case")} passed
          </p>
          <Meter share={pass_rate} tone={pass_rate < min_pass_rate ? "danger" : "ok"} />
        </div>
      )}
      <ul className="grid gap-2 text-sm">
        {rubrics.map((rubric) => (
          <li key={rubric.name} className="their-text">
            {rubric.name}
            <span className="block text-muted text-xs">
              {"judge" in rubric ? `An AI judge is asked: ${rubric.judge}` : rubric.assert}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
