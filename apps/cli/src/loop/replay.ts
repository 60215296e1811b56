import type { ReplayedCase, ReplayView } from "@loopgate/spec";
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
    if (replay) show(options, replay, describeReplay);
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

function describeReplay({ passed, regressions, history }: ReplayView): string[] {
  const same = (cases: ReplayedCase[]): string =>
    `${cases.filter(({ verdict }) => verdict === "same").length} of ${cases.length}`;
  const describe = (title: string, { verdict, differences }: ReplayedCase): string[] => [
    `${verdict}: ${oneLine(title)}`,
    ...differences.map((difference) => `  ${oneLine(difference)}`),
  ];
  return [
    ...regressions.flatMap((pinned) => describe(`${pinned.name} (regression ${pinned.regression_id})`, pinned)),
    ...history.filter(({ verdict }) => verdict !== "same").flatMap((past) => describe(`case ${past.case_id}`, past)),
    `${passed ? "Passed" : "Failed"}: ${same(regressions)} regressions are the same, and ${same(history)} recent cases.`,
  ];
}
