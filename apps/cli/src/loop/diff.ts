import { countOf, type RevisionDiff } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand } from "../define";
import { oneLine, show } from "../terminal/output";
import { findLoop } from "./find";

export function addDiffCommand(loop: Command): void {
  clientCommand(loop, "diff <loop>", "Say what a revision changes, and what that lets through", [
    'loop diff "Refund requests"',
  ])
    .option("--against <loop_id>", "another of its revisions; by default the one in force")
    .action(async (given: string, options: ClientOptions & { against?: string }) => {
      const client = await connect(options);
      const { loop_id } = await findLoop(client, given, "newest");
      show(options, await client.call("get_revision_diff", { loop_id, against: options.against }), describeDiff);
    });
}

export function describeDiff({ against, changes }: RevisionDiff): string[] {
  const widenings = changes.filter(({ widens }) => widens).length;
  const headline = against
    ? `${countOf(changes.length, "change")} from version ${against.version}, with ${countOf(widenings, "widening")}.`
    : `This is a first version. ${countOf(widenings, "change")} can go out with nobody asked.`;
  const lines = changes.flatMap(({ path, text, widens, consequence = "", mandate }) => [
    "",
    widens ? `Widens ${widens}: ${oneLine(consequence)}` : `Harmless: ${oneLine(text)}`,
    ...[widens && text.slice(consequence.length).trim(), mandate?.text, path].flatMap((line) =>
      line ? `  ${oneLine(line)}` : [],
    ),
  ]);
  return [headline, ...lines];
}
