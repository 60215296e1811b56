import path from "node:path";
import type { MandateDraft, SpecDraft } from "@loopgate/spec";
import { connect } from "../account/connect";
import type { ClientOptions } from "../define";
import { Failure } from "../failure";
import { show } from "../terminal/output";
import { findLoop } from "./find";
import { withSpecFile } from "./spec-file";
import { describeLoop } from "./views";

export interface ComposeOptions extends ClientOptions {
  name?: string;
  description?: string;
  supersedes?: string;
}

export async function compose(file: string, options: ComposeOptions): Promise<void> {
  const composed = await withSpecFile(file, options, async (parsed) => {
    const client = await connect(options);
    const earlier = options.supersedes === undefined ? undefined : await findLoop(client, options.supersedes, "newest");
    const name = options.name ?? parsed.name ?? earlier?.name ?? path.parse(file).name;
    if (name === "-") throw new Failure("Give the loop a name with --name.", "usage");
    const draft = parsed.spec as SpecDraft;
    const spec = earlier ? { ...draft, supersedes: earlier.loop_id, version: earlier.version + 1 } : draft;
    const description = options.description ?? parsed.description ?? earlier?.description;
    const suggested_mandate = parsed.suggested_mandate as MandateDraft | undefined;
    return client.call("loop_compose", { name, description, spec, suggested_mandate });
  });
  show(options, composed, ({ status, loop_id }) => [
    describeLoop(composed),
    composed.version > 1 && `\nSee what it changes with: loopgate loop diff ${loop_id}`,
    status === "proposed" && `\nIts owner approves it in the portal, or with: loopgate loop approve ${loop_id}`,
  ]);
}
