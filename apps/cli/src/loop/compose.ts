import path from "node:path";
import type { SpecDraft } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand } from "../define";
import { Failure } from "../failure";
import { show } from "../terminal/output";
import { findLoop } from "./find";
import { withSpecFile } from "./spec-file";
import { describeLoop } from "./views";

interface Options extends ClientOptions {
  name?: string;
  description?: string;
  supersedes?: string;
}

export function addComposeCommand(loop: Command): void {
  clientCommand(loop, "compose <file>", "Propose a loop, or a revision of one, from a spec file", [
    'loop compose refunds.yaml --name "Refund requests"',
    'loop compose refunds.yaml --supersedes "Refund requests"',
  ])
    .option("--name <name>", "default: the name in the file, else the file's own")
    .option("--description <text>", "what its owner should know")
    .option("--supersedes <loop>", "make it the next revision of this loop")
    .action(async (file: string, options: Options) => {
      const composed = await withSpecFile(file, options, async (parsed) => {
        const client = await connect(options);
        const earlier = options.supersedes === undefined ? undefined : await findLoop(client, options.supersedes);
        const name = options.name ?? parsed.name ?? earlier?.name ?? path.parse(file).name;
        if (name === "-") throw new Failure("Give the loop a name with --name.", "usage");
        const draft = parsed.spec as SpecDraft;
        const spec = earlier ? { ...draft, supersedes: earlier.loop_id, version: earlier.version + 1 } : draft;
        const description = options.description ?? parsed.description ?? earlier?.description;
        return client.call("loop_compose", { name, description, spec });
      });
      show(options, composed, ({ status, loop_id }) => [
        describeLoop(composed),
        status === "proposed" && `\nIts owner approves it in the portal, or with: loopgate loop approve ${loop_id}`,
      ]);
    });
}
