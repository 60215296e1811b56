import { describeConsequences, type LifecycleAct, type LoopView, wouldRehearseQueue } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { ErrorNotice, Notice } from "../../ui/notice";

interface Consequences {
  /** Set until they have been counted afresh. */
  blocked: string | false;
  notice: ReactNode;
  /** Shadow would use up deliveries that no other version acts on. */
  hasOwnQueue: boolean;
}

/** What an act would do to the cases and deliveries of a loop's lineage, for the dialog that confirms it. */
export function useConsequences(loop: LoopView, act: LifecycleAct, resumes = false): Consequences {
  const query = useOperation("list_loops", { lineage_id: loop.lineage_id, live: true }, { refetchOnMount: "always" });
  const lineage = query.data?.items ?? [];
  const fresh = lineage.find(({ loop_id }) => loop_id === loop.loop_id) ?? loop;
  const sentences = describeConsequences(act, resumes ? { ...fresh, status: "approved" } : fresh, lineage);
  return {
    blocked: !query.isFetchedAfterMount && "Its cases and deliveries have not been counted yet.",
    hasOwnQueue: wouldRehearseQueue(fresh, lineage),
    notice: (
      <>
        <ErrorNotice error={query.error} />
        {sentences.length > 0 && (
          <Notice tone="warn" title="What happens to its work">
            {sentences.join(" ")}
          </Notice>
        )}
      </>
    ),
  };
}
