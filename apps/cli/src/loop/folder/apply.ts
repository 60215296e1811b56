import type { Loopgate } from "@loopgate/sdk";
import type { LoopStatus, ReplayView } from "@loopgate/spec";
import { connect } from "../../account/connect";
import type { ClientOptions } from "../../define";
import { oneLine, show } from "../../terminal/output";
import { withProgress } from "../../terminal/progress";
import { type PlannedLoop, planFolder } from "./read";
import { describeWithoutFile } from "./words";

interface Applied extends Pick<PlannedLoop, "file" | "name" | "result"> {
  loop_id: string;
  version: number;
  status: LoopStatus;
  portal_url: string;
  verdict: ReplayView["verdict"] | null;
}

/** Every file is checked before the first is proposed. Cut short, it can be run again. */
export async function apply(folder: string, options: ClientOptions): Promise<void> {
  const client = await connect(options);
  const applied = await withProgress("Applying", async () => {
    const { loops: planned, without_file } = await planFolder(client, folder);
    const loops: Applied[] = [];
    for (const loop of planned) loops.push(await applyOne(client, loop));
    return { loops, without_file };
  });
  show(options, applied, ({ loops }) => [...loops.map(describeApplied), ...describeWithoutFile(applied)]);
}

async function applyOne(client: Loopgate, planned: PlannedLoop): Promise<Applied> {
  const { file, name, result, loop, spec, suggested_mandate } = planned;
  const earlier = loop && (await client.call("get_loop", { loop_id: loop.loop_id }));
  const description = planned.description ?? earlier?.description;
  const { loop_id, version, status, portal_url } =
    earlier && result === "unchanged"
      ? earlier
      : await client.call("loop_compose", { name, description, spec, suggested_mandate });
  const verdict = status === "proposed" && version > 1 ? await replayOnce(client, loop_id) : null;
  return { file, name, result, loop_id, version, status, portal_url, verdict };
}

async function replayOnce(client: Loopgate, loop_id: string): Promise<Applied["verdict"]> {
  const stored = await client.call("get_replay", { loop_id });
  const { replay } = stored.replay?.current
    ? stored
    : await client.call("act", { action: "loop_replay", item_id: loop_id });
  return replay?.verdict ?? null;
}

function describeApplied({ name, result, version, status, portal_url, verdict }: Applied): string {
  const done = {
    new: "proposed",
    changed: `proposed as version ${version}`,
    suggests: `version ${version} now suggests another mandate`,
    unchanged: `unchanged (version ${version}, ${status})`,
  }[result];
  const next = status === "proposed" ? `. Its owner decides at ${portal_url}` : "";
  return `${oneLine(name)}: ${done}${verdict ? `. Replay: ${verdict}` : ""}${next}`;
}
