import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useOperation } from "../../api/queries";
import { countOf } from "../../lib/format";
import { ErrorNotice, Notice } from "../../ui/notice";

/** Names the loops that a change to one of these actions, or to this connection's address, will pause. */
export function LoopsPaused({ actions, connection }: { actions?: string[]; connection?: string }): ReactNode {
  const { data, error } = useOperation("list_dependent_loops", { connection });
  const loops = data?.items.filter((loop) => !actions || loop.actions.some((action) => actions.includes(action)));
  if (!loops?.length) return <ErrorNotice error={error} />;
  return (
    <Notice tone="warn" title={`This pauses ${countOf(loops.length, "loop")}`}>
      <ul className="max-h-40 overflow-y-auto">
        {loops.map(({ loop_id, name }) => (
          <li key={loop_id}>
            <Link to="/loops/$loop_id" params={{ loop_id }} className="link">
              {name}
            </Link>
          </li>
        ))}
      </ul>
      Each waits until its owner has read it again and resumes it.
    </Notice>
  );
}
