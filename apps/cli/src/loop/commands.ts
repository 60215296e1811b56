import type { LoopStatus } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, type ListOptions, listCommand, showList } from "../define";
import { localTime } from "../terminal/layout";
import { printJson, show } from "../terminal/output";
import { addDiffCommand } from "./diff";
import { addFileCommands } from "./file-commands";
import { findLoop, isRunning } from "./find";
import { addLifecycleCommands } from "./lifecycle";
import { addReplayCommands } from "./replay";
import { describeLoop, loopColumns } from "./views";

export function addLoopCommands(program: Command): void {
  const loop = program
    .command("loop")
    .summary("Check, propose, approve and watch loops")
    .description("Check, propose, approve and watch loops. <loop> is a name or an id.");
  addFileCommands(loop);

  listCommand(loop, "list", "List loops, newest first", ["loop list --status proposed"])
    .option("--status <status>", "proposed, approved, paused, rejected or retired")
    .option("--search <text>", "part of the name")
    .action(({ status, search, ...options }: ListOptions & { status?: LoopStatus; search?: string }) =>
      showList("list_loops", { status, search }, options, loopColumns),
    );

  clientCommand(loop, "show <loop>", "Show what a loop does and how it fares", [
    'loop show "Refund requests" --spec > refunds.json',
  ])
    .option("--spec", "print it as a file that compose takes")
    .action(async (given: string, options: ClientOptions & { spec?: boolean }) => {
      const found = await findLoop(await connect(options), given);
      const { name, description, spec, suggested_mandate } = found;
      if (options.spec) printJson({ name, description, spec, suggested_mandate: suggested_mandate ?? undefined });
      else show(options, found, describeLoop);
    });

  listCommand(loop, "firings <loop>", "List a loop's occasions to start a case, and why some were skipped").action(
    async (given: string, options: ListOptions) => {
      const { loop_id } = await findLoop(await connect(options), given, isRunning);
      await showList("list_firings", { loop_id }, options, {
        due: (firing) => localTime(firing.due_at),
        source: (firing) => firing.source,
        result: (firing) => firing.result,
        reason: (firing) => firing.reason,
        count: (firing) => firing.count,
        case: (firing) => firing.case_id,
      });
    },
  );

  listCommand(loop, "held <loop>", "List the changes that shadow held back").action(
    async (given: string, options: ListOptions) => {
      const { loop_id } = await findLoop(await connect(options), given, isRunning);
      await showList("list_held_calls", { loop_id }, options, {
        at: (call) => localTime(call.at),
        case: (call) => call.case_id,
        action: (call) => call.action,
        args: (call) => call.args,
      });
    },
  );
  addDiffCommand(loop);
  addReplayCommands(loop);
  addLifecycleCommands(loop);
}
