import type { LoopView } from "@loopgate/spec";
import { Link, useNavigate } from "@tanstack/react-router";
import { GitCompareArrows, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChange, useOperation, usePaged } from "../../api/queries";
import { Button, buttonClass } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { Panel } from "../../ui/page";
import { PagedList } from "../../ui/table";
import { RelativeTime } from "../../ui/time";
import { LoopBadges, useManageBar } from "../loops/state";

function useNewest({ lineage_id }: LoopView): LoopView | undefined {
  return useOperation("list_loops", { lineage_id, limit: 1 }).data?.items[0];
}

export function NewerVersionNotice({ loop }: { loop: LoopView }): ReactNode {
  const newest = useNewest(loop);
  if (!newest || newest.version <= loop.version || newest.status === "rejected") return null;
  const link = (
    <Link to="/loops/$loop_id" params={{ loop_id: newest.loop_id }} className={buttonClass({ size: "sm" })}>
      See version {newest.version}
    </Link>
  );
  return (
    <Notice tone="accent" icon={GitCompareArrows} action={link}>
      A newer version {newest.status === "proposed" ? "is waiting for approval" : `is ${newest.status}`}.
    </Notice>
  );
}

export function LineagePanel({ loop }: { loop: LoopView }): ReactNode {
  const newest = useNewest(loop);
  return (
    <Panel flush title="Versions">
      <PagedList paged={usePaged("list_loops", { lineage_id: loop.lineage_id })} empty={null}>
        {(versions) => (
          <ol className="divide-y">
            {versions.map((each) => (
              <li key={each.loop_id} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 text-sm">
                <div className="min-w-0 flex-1 basis-56">
                  <div className="flex flex-wrap items-center gap-2">
                    <Link
                      to="/loops/$loop_id"
                      params={{ loop_id: each.loop_id }}
                      className="font-medium hover:underline"
                    >
                      Version {each.version}
                    </Link>
                    <LoopBadges loop={each} />
                    {each.loop_id === loop.loop_id && <span className="text-muted">This page</span>}
                  </div>
                  <p className="wrap-anywhere mt-0.5 line-clamp-2 text-muted">
                    {each.proposer.name}, <RelativeTime at={each.created_at} />: “{each.spec.purpose}”
                  </p>
                </div>
                {newest && each.version < newest.version && <GoBack earlier={each} nextVersion={newest.version + 1} />}
              </li>
            ))}
          </ol>
        )}
      </PagedList>
    </Panel>
  );
}

function GoBack({ earlier, nextVersion }: { earlier: LoopView; nextVersion: number }): ReactNode {
  const navigate = useNavigate();
  const [isConfirming, setConfirming] = useState(false);
  const revert = useChange("revert_loop", {
    onSuccess: ({ loop_id }) => navigate({ to: "/loops/$loop_id", params: { loop_id } }),
  });
  return (
    <>
      <Button size="sm" icon={Undo2} blocked={useManageBar(earlier)} onClick={() => setConfirming(true)}>
        Go back to version {earlier.version}
      </Button>
      {isConfirming && (
        <FormDialog
          title={`Go back to version ${earlier.version}?`}
          description={`Its spec is proposed again, as version ${nextVersion}. Nothing changes until that is replayed, approved and activated.`}
          submitLabel="Propose it"
          busy={revert.isPending}
          error={revert.error}
          onSubmit={() => revert.mutate({ loop_id: earlier.loop_id })}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
