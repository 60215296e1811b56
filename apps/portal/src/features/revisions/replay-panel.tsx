import type { LoopView, ReplayedCase, ReplayView } from "@loopgate/spec";
import { History, RotateCw, User } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import { Quoted } from "../../ui/quoted";
import { Empty, Loaded } from "../../ui/states";
import { LocalTime, RelativeTime } from "../../ui/time";
import { toastError } from "../../ui/toast";
import { toneFill } from "../../ui/tone";
import { useManageBar, useOperateBar } from "../loops/state";
import { Probes } from "./probes";
import { hasRemark, ReplayedCases, verdictLooks } from "./replayed-cases";
import { WaiveBar } from "./waive-bar";

export function ReplayPanel({ loop }: { loop: LoopView }): ReactNode {
  const query = useOperation("get_replay", { loop_id: loop.loop_id });
  const run = useChange("act", { onError: toastError });
  const button = {
    busy: run.isPending,
    blocked: useOperateBar(),
    onClick: () => run.mutate({ action: "loop_replay", item_id: loop.loop_id }),
  };
  const latest = query.data?.replay;
  return (
    <Panel
      flush
      title="Replay"
      description={
        latest && (
          <>
            Run by {latest.replayed_by.name} <RelativeTime at={latest.replayed_at} />. Nothing was sent, and nobody was
            asked.
          </>
        )
      }
      actions={
        latest && (
          <Button {...button} size="sm" icon={RotateCw}>
            Replay again
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ replay }) =>
          replay ? (
            <Results key={replay.replay_id} loop={loop} replay={replay} />
          ) : (
            <Empty
              icon={History}
              title="What would this version have done?"
              action={
                <Button {...button} variant="primary">
                  Replay past cases
                </Button>
              }
            >
              A replay runs it over real past cases, and over made-up ones at each limit that it moves. Nothing is sent,
              and nobody is asked.
            </Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}

function headline(cases: ReplayedCase[], noun: string): string {
  const differing = cases.filter(({ verdict }) => verdict !== "same").length;
  const isSure = cases.every(({ verdict }) => verdict !== "unrecorded");
  if (differing > 0)
    return `${differing} of ${countOf(cases.length, noun)} ${isSure ? "would" : "may"} have another result`;
  return cases.length === 1
    ? `The one ${noun} would have the same result`
    : `${cases.length === 2 ? `Both ${noun}s` : `All ${countOf(cases.length, noun)}`} would have the same result`;
}

function Tally({ cases, noun, children }: { cases: ReplayedCase[]; noun: string; children: ReactNode }): ReactNode {
  const remarked = cases.filter(hasRemark).length;
  return (
    <div className="grid gap-2.5 p-4">
      <div>
        <h3 className="font-semibold">{headline(cases, noun)}</h3>
        <p className="text-muted text-sm">
          {remarked > 0 && `${countOf(remarked, "case")} would reach the same result another way. `}
          {children}
        </p>
      </div>
      <div aria-hidden className="flex h-1.5 gap-0.5">
        {Object.entries(verdictLooks).map(([verdict, { tone }]) => {
          const count = cases.filter((each) => each.verdict === verdict).length;
          return (
            count > 0 && (
              <span key={verdict} className={`min-w-1.5 rounded-full ${toneFill[tone]}`} style={{ flexGrow: count }} />
            )
          );
        })}
      </div>
    </div>
  );
}

function Results({ loop, replay }: { loop: LoopView; replay: ReplayView }): ReactNode {
  const { regressions, probes, current, passed, waiver } = replay;
  const [waived, setWaived] = useState<ReadonlySet<string>>(new Set());
  const isJudging = useManageBar(loop) === null && loop.status === "proposed" && current && !passed;
  const pinned = new Set(regressions.map(({ case_id }) => case_id));
  const others = replay.history.filter(({ case_id }) => !pinned.has(case_id));
  const stricter = probes.filter(({ widens }) => !widens);
  const toggle = (id: string): void => {
    const next = new Set(waived);
    if (!next.delete(id)) next.add(id);
    setWaived(next);
  };
  return (
    <div className="divide-y">
      <div className="grid grid-cols-1 gap-3 p-4 empty:hidden">
        {!current && (
          <Notice tone="warn" title="Out of date">
            A case has been pinned or unpinned since. Replay again.
          </Notice>
        )}
        {regressions.length + others.length === 0 && (
          <p className="text-muted text-sm">
            No case of this loop has ended yet. Approve it to watch it in shadow, or replay it again later.
          </p>
        )}
        {waiver && (
          <Quoted
            icon={User}
            source={
              <>
                {waiver.by.name} waived {countOf(waiver.regression_ids.length, "case")} on <LocalTime at={waiver.at} />
              </>
            }
          >
            {waiver.note}
          </Quoted>
        )}
      </div>
      {regressions.length > 0 && (
        <div>
          <Tally cases={regressions} noun="pinned case">
            {isJudging
              ? "If a difference is what you want, waive it. Otherwise reject this version."
              : "Pinned cases must go the same way, or be waived, before a revision is approved."}
          </Tally>
          <ReplayedCases
            cases={regressions}
            waived={isJudging ? waived : new Set(waiver?.regression_ids)}
            onToggle={isJudging ? toggle : undefined}
          />
          {isJudging && <WaiveBar loop={loop} replay={replay} waived={waived} onWaive={setWaived} />}
        </div>
      )}
      {stricter.length > 0 && (
        <div className="grid grid-cols-1 gap-2.5 p-4">
          <h3 className="font-semibold">Made-up cases that go another way, and let nothing more through</h3>
          <Probes label="Other made-up cases" probes={stricter} />
        </div>
      )}
      {others.length > 0 && (
        <div>
          <Tally cases={others} noun={regressions.length > 0 ? "other recent case" : "recent case"}>
            These hold nothing up. Pin a case on its page, and every later version must treat it as before.
          </Tally>
          <ReplayedCases cases={others} />
        </div>
      )}
    </div>
  );
}
