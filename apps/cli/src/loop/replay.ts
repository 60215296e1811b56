import { countOf, describeReplay, type ReplayedCase, type ReplayView, type RevisionPreview } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, type ListOptions, listCommand, showList } from "../define";
import { exitCodes } from "../failure";
import { localTime } from "../terminal/layout";
import { oneLine, show } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import { findLoop } from "./find";

export function addReplayCommands(loop: Command): void {
  clientCommand(loop, "replay <loop>", "Run a revision over the pinned cases, and fail if one would differ", [
    'loop replay "Refund requests"',
  ]).action(async (given: string, options: ClientOptions) => {
    const client = await connect(options);
    const { loop_id: item_id, version } = await findLoop(client, given, "newest");
    const { replay } = await withProgress(`Replaying version ${version}`, () =>
      client.call("act", { action: "loop_replay", item_id }),
    );
    if (replay) show(options, replay, describeWhole);
    if (!replay?.passed) process.exitCode = exitCodes.failed;
  });

  listCommand(loop, "regressions <loop>", "List the pinned cases").action(
    async (given: string, options: ListOptions) => {
      const { loop_id } = await findLoop(await connect(options), given, "newest");
      await showList("list_regressions", { loop_id }, options, {
        id: (regression) => regression.regression_id,
        status: (regression) => regression.status,
        pinned: (regression) => localTime(regression.pinned_at),
        name: (regression) => regression.name,
      });
    },
  );
}

/** The verdict, what stands behind it, and the probes. */
export function describeVerdict(replay: NonNullable<RevisionPreview["replay"]>): string[] {
  const { headline, grounds } = describeReplay(replay);
  const lines = [...grounds, ...replay.probes.map(({ text }) => text)];
  return [`Verdict: ${replay.verdict}. ${headline}.`, ...lines.map((line) => `  ${oneLine(line)}`)];
}

function describeWhole(replay: ReplayView): string[] {
  const { regressions, history } = replay;
  const describe = (title: string, { verdict, differences }: ReplayedCase): string[] => [
    `${verdict}: ${oneLine(title)}`,
    ...differences.map((difference) => `  ${oneLine(difference)}`),
  ];
  const pinned = new Set(regressions.map(({ case_id }) => case_id));
  const notable = history.filter(({ case_id, differences }) => differences.length > 0 && !pinned.has(case_id));
  const same = regressions.filter(({ verdict }) => verdict === "same").length;
  const consequence = replay.passed ? "so none holds up its approval" : "so approving it needs a waiver";
  return [
    ...describeVerdict(replay),
    ...regressions.flatMap((each) => describe(`${each.name} (regression ${each.regression_id})`, each)),
    ...notable.flatMap((past) => describe(`case ${past.case_id}`, past)),
    regressions.length > 0
      ? `The same in ${same} of ${countOf(regressions.length, "pinned case")}, ${consequence}.`
      : "No case is pinned, so this replay cannot hold up its approval.",
  ];
}
