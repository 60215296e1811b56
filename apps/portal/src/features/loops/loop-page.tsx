import { type LoopView, stringifyJson } from "@loopgate/spec";
import { Link, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { useOperation } from "../../api/queries";
import { useHasGrant } from "../../api/session";
import { Badge } from "../../ui/badge";
import { CodeBlock } from "../../ui/copy";
import { Page } from "../../ui/page";
import { Loaded, Loading } from "../../ui/states";
import { Tabs } from "../../ui/tabs";
import { RelativeTime } from "../../ui/time";
import { LineagePanel, NewerVersionNotice } from "../revisions/lineage";
import { CasesTab, FiringsTab, HeldCallsTab } from "./activity-tabs";
import { EventLog } from "./event-log";
import { LifecycleButton } from "./lifecycle-button";
import { LoopNotices } from "./loop-notices";
import { Overview } from "./overview";
import { RunNow } from "./run-now";
import type { LoopTab } from "./search";
import { isEnded, LoopBadges } from "./state";

const ChangesTab = lazy(async () => ({ default: (await import("../revisions/changes-tab")).ChangesTab }));
const RegressionsTab = lazy(async () => ({ default: (await import("../revisions/regressions-tab")).RegressionsTab }));

interface Tab {
  value: LoopTab;
  label: string;
  Content: ComponentType<{ loop: LoopView }>;
  isFor?(loop: LoopView): boolean;
}

const hasRun = (loop: LoopView): boolean => loop.approved_at !== null;
const isRevision = (loop: LoopView): boolean => loop.spec.supersedes !== null;
const canChangeThings = (loop: LoopView): boolean => loop.spec.autonomy.effect_ceiling !== "read_only";

const overview: Tab = { value: "overview", label: "Overview", Content: Overview };
const changes: Tab = { value: "changes", label: "Changes", Content: ChangesTab, isFor: isRevision };
const tabs: Tab[] = [
  overview,
  changes,
  {
    value: "held",
    label: "Would have done",
    Content: HeldCallsTab,
    isFor: (loop) => hasRun(loop) && canChangeThings(loop),
  },
  { value: "cases", label: "Cases", Content: CasesTab, isFor: hasRun },
  { value: "firings", label: "Firings", Content: FiringsTab, isFor: hasRun },
  {
    value: "regressions",
    label: "Pinned cases",
    Content: RegressionsTab,
    isFor: (loop) => hasRun(loop) || isRevision(loop),
  },
  { value: "history", label: "History", Content: HistoryTab },
  {
    value: "spec",
    label: "Spec",
    Content: ({ loop }) => <CodeBlock label="the spec" text={stringifyJson(loop.spec, 2)} />,
  },
];

export function LoopPage(): ReactNode {
  const { loop_id } = useParams({ from: "/shell/loops/$loop_id" });
  return <Loaded query={useOperation("get_loop", { loop_id })}>{(loop) => <Loop key={loop_id} loop={loop} />}</Loaded>;
}

function Loop({ loop }: { loop: LoopView }): ReactNode {
  const navigate = useNavigate({ from: "/loops/$loop_id" });
  const wanted = useSearch({ from: "/shell/loops/$loop_id" }).tab;
  const mayCompose = useHasGrant("operate_loops");
  const offered = tabs.filter(({ isFor }) => isFor?.(loop) ?? true);
  // Chosen once, so that approving a revision does not turn the page.
  const [opening] = useState(loop.status === "proposed" && isRevision(loop) ? changes : overview);
  const { value, Content } = offered.find((tab) => tab.value === wanted) ?? opening;
  return (
    <Page
      title={loop.name}
      trail={[
        <Link key="loops" to="/loops">
          Loops
        </Link>,
      ]}
      badges={
        <>
          {loop.version > 1 && <Badge>Version {loop.version}</Badge>}
          <LoopBadges loop={loop} />
        </>
      }
      subtitle={
        <>
          Owned by {loop.owner_name} · proposed by {loop.proposer.name}
          {loop.proposer.kind === "agent" && " (agent)"} <RelativeTime at={loop.created_at} />
          {mayCompose && (
            <>
              {" · "}
              <Link to="/compose" search={{ from: loop.loop_id }} className="link">
                Revise
              </Link>
            </>
          )}
        </>
      }
      actions={!isEnded(loop) && <LoopActions loop={loop} />}
    >
      <LoopNotices loop={loop} />
      <NewerVersionNotice loop={loop} />
      <Tabs
        label="About this loop"
        value={value}
        choices={offered}
        onChange={(tab) => navigate({ search: { tab }, replace: true, resetScroll: false })}
      >
        <Suspense fallback={<Loading />}>
          <Content loop={loop} />
        </Suspense>
      </Tabs>
    </Page>
  );
}

function HistoryTab({ loop }: { loop: LoopView }): ReactNode {
  return (
    <>
      <LineagePanel loop={loop} />
      <EventLog loop={loop} />
    </>
  );
}

function LoopActions({ loop }: { loop: LoopView }): ReactNode {
  if (loop.status === "proposed") {
    return (
      <>
        <LifecycleButton key="reject" loop={loop} act="loop_reject" />
        <LifecycleButton key="approve" loop={loop} act="loop_approve" variant="primary" />
      </>
    );
  }
  const isShadow = loop.rollout === "shadow";
  return (
    <div className="grid grid-cols-2 gap-2 max-sm:w-[calc(100vw-2rem)] sm:flex sm:flex-wrap">
      <RunNow loop={loop} />
      <LifecycleButton loop={loop} act={loop.status === "paused" ? "loop_resume" : "loop_pause"} />
      <LifecycleButton loop={loop} act="loop_retire" />
      <LifecycleButton
        key={loop.rollout}
        loop={loop}
        act={isShadow ? "loop_activate" : "loop_demote"}
        variant={isShadow ? "primary" : "secondary"}
      />
    </div>
  );
}
