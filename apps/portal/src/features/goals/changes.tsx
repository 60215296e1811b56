import type { GoalDetail } from "@loopgate/spec";
import type { ReactNode } from "react";
import { countOf } from "../../lib/format";
import { Diff } from "../../ui/diff";
import { Panel } from "../../ui/page";
import { TitledBullets } from "./entries";

export function Changes({ changes }: { changes: NonNullable<GoalDetail["changes"]> }): ReactNode {
  const { files, insertions, deletions, paths, diff } = changes;
  const others = paths.filter((path) => !changes.protected.includes(path));
  return (
    <Panel title="Changes" description={`${countOf(files, "file")} changed, +${insertions} −${deletions} lines.`}>
      <TitledBullets title="Protected files that were edited or deleted" lines={changes.protected} />
      <TitledBullets title={files > paths.length ? "Among the files" : "Files"} lines={others} />
      {diff && <Diff text={diff} />}
    </Panel>
  );
}
