import type { CaseView, Quality } from "@loopgate/spec";
import { Link, useParams } from "@tanstack/react-router";
import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { formatUsd, shortId } from "../../lib/format";
import { hasContent } from "../../lib/values";
import { buttonClass } from "../../ui/button";
import { JsonView } from "../../ui/json-view";
import { Notice } from "../../ui/notice";
import { Columns, Fact, Facts, Page, Panel } from "../../ui/page";
import { Loaded } from "../../ui/states";
import { cardKindLooks, caseStatusLooks, LookBadge, rolloutLooks } from "../../ui/status";
import { Elapsed, LocalTime } from "../../ui/time";
import { CaseActions } from "./case-actions";
import { CaseNotices } from "./case-notices";
import { Timeline } from "./timeline";
import { startedBy } from "./words";

export function CasePage(): ReactNode {
  const { case_id } = useParams({ from: "/shell/cases/$case_id" });
  return <Loaded query={useOperation("find_case", { case_id })}>{(run) => <Case key={case_id} run={run} />}</Loaded>;
}

function Case({ run }: { run: CaseView }): ReactNode {
  const { loop_id } = run;
  const loop = useOperation("get_loop", { loop_id }).data;
  const rollout = run.ended_at === null && loop?.rollout === "shadow" ? "shadow" : run.rollout;
  const look = caseStatusLooks[run.status];
  return (
    <Page
      title={`Case ${shortId(run.case_id)}`}
      trail={[
        <Link key="cases" to="/cases">
          Cases
        </Link>,
        <Link key="loop" to="/loops/$loop_id" params={{ loop_id }}>
          {run.loop_name}
        </Link>,
      ]}
      badges={
        <>
          <LookBadge look={look} />
          <LookBadge look={rolloutLooks[rollout]} />
        </>
      }
      actions={<CaseActions run={run} />}
    >
      <CaseNotices run={run} rollout={rollout} />
      <OpenCards caseId={run.case_id} />
      <Columns aside={<CaseFacts run={run} />}>
        <Panel title="Steps">
          <Timeline run={run} />
        </Panel>
        {hasContent(run.output) && (
          <Panel>
            <JsonView label="The case's output" value={run.output} />
          </Panel>
        )}
        {run.trigger.source === "webhook" && (
          <Panel title="The delivery that started it">
            <JsonView label="Body" value={run.trigger.body ?? null} />
            <JsonView label="Headers" value={run.trigger.headers ?? {}} />
          </Panel>
        )}
      </Columns>
    </Page>
  );
}

function OpenCards({ caseId }: { caseId: string }): ReactNode {
  const cards = useOperation("list_cards", { case_id: caseId, status: "open", limit: 3 }).data?.items;
  return cards?.map(({ card_id, kind, question, can_answer }) => (
    <Notice
      key={card_id}
      tone="accent"
      icon={cardKindLooks[kind].icon}
      title={can_answer ? "Waiting for you" : "Waiting for a person"}
      action={
        <Link
          to="/cards/$card_id"
          params={{ card_id }}
          className={buttonClass({ variant: can_answer ? "primary" : "secondary" })}
        >
          {can_answer ? "Answer" : "See the card"}
        </Link>
      }
    >
      <p className="line-clamp-2">{question}</p>
    </Notice>
  ));
}

function CaseFacts({ run }: { run: CaseView }): ReactNode {
  return (
    <>
      <Panel title="About">
        <Facts>
          <Fact label="Started">
            <LocalTime at={run.started_at} />
          </Fact>
          <Fact label="Started by">{startedBy(run)}</Fact>
          {run.trigger.source === "schedule" && (
            <Fact label="Was due">
              <LocalTime at={run.trigger.due_at} />
            </Fact>
          )}
          <Fact label="Took">
            <Elapsed from={run.started_at} to={run.ended_at} />
          </Fact>
          <Fact label="Spend">{formatUsd(run.spend_usd)}</Fact>
          {run.retry_of && (
            <Fact label="Retry of">
              <Link to="/cases/$case_id" params={{ case_id: run.retry_of }} className="link">
                Case {shortId(run.retry_of)}
              </Link>
            </Fact>
          )}
        </Facts>
        {hasContent(run.inputs) && <JsonView label="Inputs" value={run.inputs} />}
      </Panel>
      {run.quality && <QualityResults quality={run.quality} />}
    </>
  );
}

function QualityResults({ quality }: { quality: Quality }): ReactNode {
  return (
    <Panel title={quality.passed ? "Passed its quality checks" : "Failed its quality checks"}>
      <ul className="grid gap-2 text-sm">
        {quality.results.map(({ name, passed, reason }) => (
          <li key={name} className="flex gap-2">
            {passed ? (
              <CircleCheck role="img" aria-label="Passed" className="mt-0.5 text-ok" />
            ) : (
              <CircleX role="img" aria-label="Failed" className="mt-0.5 text-danger" />
            )}
            <p className="their-text min-w-0">
              {name}
              {reason && <span className="block text-muted">{reason}</span>}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
