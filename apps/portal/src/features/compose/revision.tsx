import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { stringify } from "yaml";
import { useOperation } from "../../api/queries";
import { Notice } from "../../ui/notice";
import { Loaded } from "../../ui/states";
import { useDraft } from "./use-draft";
import { Workbench } from "./workbench";

export function Revision({ loopId }: { loopId: string }): ReactNode {
  return <Loaded query={useOperation("get_loop", { loop_id: loopId })}>{(loop) => <InLineage loop={loop} />}</Loaded>;
}

function InLineage({ loop }: { loop: LoopView }): ReactNode {
  const draft = useDraft(loop.loop_id);
  const versions = useOperation("list_loops", { lineage_id: loop.lineage_id, limit: 1 });
  return (
    <Loaded query={versions}>
      {({ items: [newest = loop] }) => (
        <Workbench title={`Revise ${loop.name}`} text={draft.text ?? nextVersion(loop, newest)} draft={draft}>
          {newest.loop_id !== loop.loop_id && (
            <Notice tone="warn" title={`This starts from version ${loop.version}, and the newest is ${newest.version}`}>
              What was changed in between is not in this draft.
            </Notice>
          )}
        </Workbench>
      )}
    </Loaded>
  );
}

/** A revision may start from any version's spec, and must follow the newest. */
function nextVersion({ name, description, spec }: LoopView, newest: LoopView): string {
  // The database keeps no order of keys, so they are put back in the order in which people read them.
  const { purpose, trigger, inputs, nodes, version: _version, supersedes: _supersedes, ...blocks } = spec;
  const succession = { version: newest.version + 1, supersedes: newest.loop_id };
  const revised = { purpose, ...succession, trigger, inputs, nodes, ...blocks };
  return stringify({ name, description: description || undefined, spec: revised }, idFirst, { lineWidth: 0 });
}

function idFirst(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("node" in value)) return value;
  return { id: undefined, ...{ node: value.node }, ...value };
}
