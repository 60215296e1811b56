import type { LoopView, RegressionView } from "@loopgate/spec";
import { Link } from "@tanstack/react-router";
import { Pin, PinOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, usePaged } from "../../api/queries";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { caseStatusLooks, LookBadge } from "../../ui/status";
import { type Column, PagedList, Table } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { toast } from "../../ui/toast";
import { useManageBar } from "../loops/state";
import { ReplayPanel } from "./replay-panel";

export function RegressionsTab({ loop }: { loop: LoopView }): ReactNode {
  const columns: Column<RegressionView>[] = [
    {
      header: "Case",
      cell: ({ case_id, name }) => (
        <Link to="/cases/$case_id" params={{ case_id }} className="wrap-anywhere font-medium hover:underline">
          {name}
        </Link>
      ),
    },
    { header: "Ended as", cell: ({ status }) => <LookBadge look={caseStatusLooks[status]} /> },
    {
      header: "Pinned",
      cell: ({ pinned_by, pinned_at }) => (
        <>
          {pinned_by.name}, <RelativeTime at={pinned_at} />
        </>
      ),
      className: "text-muted",
    },
    { header: "Actions", cell: (regression) => <Unpin loop={loop} regression={regression} />, className: "text-right" },
  ];
  const empty = (
    <Empty icon={Pin} title="No case is pinned">
      Open an ended case that went the way it should, and choose Pin as a regression.
    </Empty>
  );
  return (
    <>
      <Panel
        flush
        title="Pinned cases"
        description="The regressions that each revision is replayed over before it can be approved."
      >
        <PagedList paged={usePaged("list_regressions", { loop_id: loop.loop_id })} empty={empty}>
          {(rows) => <Table label="Pinned cases" columns={columns} rows={rows} rowKey={(row) => row.regression_id} />}
        </PagedList>
      </Panel>
      {!loop.spec.supersedes && <ReplayPanel loop={loop} />}
    </>
  );
}

function Unpin({
  loop,
  regression: { regression_id, name },
}: {
  loop: LoopView;
  regression: RegressionView;
}): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const unpin = useChange("delete_regression", { onSuccess: () => toast("Unpinned") });
  return (
    <>
      <Button size="sm" variant="ghost" icon={PinOff} blocked={useManageBar(loop)} onClick={() => setConfirming(true)}>
        Unpin
      </Button>
      {isConfirming && (
        <FormDialog
          title={`Unpin “${name}”?`}
          description="Revisions will no longer be held to it. One that awaits approval needs a new replay."
          submitLabel="Unpin"
          variant="danger"
          busy={unpin.isPending}
          error={unpin.error}
          onSubmit={() => unpin.mutate({ loop_id: loop.loop_id, regression_id })}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
