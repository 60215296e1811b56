#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAccountCommands } from "./account/commands";
import { addActionCommands } from "./action/commands";
import { addApiCommand } from "./api/command";
import { addCardCommands } from "./card/commands";
import { addCaseCommands } from "./case/commands";
import { addEventCommand } from "./event/command";
import { reportFailure } from "./failure";
import { addGoalCommands } from "./goal/commands";
import { addHaltCommands } from "./halt/commands";
import { addHookCommands } from "./hook/commands";
import { addImproveCommands } from "./improve/commands";
import { addKeyCommands } from "./key/commands";
import { addLoopCommands } from "./loop/commands";
import { addMandateCommands } from "./mandate/commands";
import { addMcpCommand } from "./mcp/command";
import { addServerCommands } from "./server/commands";

const HELP = `
Examples:
  loopgate start                       run a gateway on this machine
  loopgate login                       store its address and your key
  loopgate loop validate refunds.yaml  check a spec, with no gateway
  loopgate loop compose refunds.yaml   propose it
  loopgate card list                   see what waits for a person

LOOPGATE_URL and LOOPGATE_KEY take the place of a login.
Exit codes: 0 done, 1 refused or failed, 2 wrong usage, 3 gateway out of reach.`;

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// Command modules import the SDK, the spec and the gateway only when they run, so that --help is quick.
const program = new Command("loopgate")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText("after", HELP)
  .exitOverride();
addServerCommands(program);
addAccountCommands(program);
addLoopCommands(program);
addMandateCommands(program);
addCaseCommands(program);
addCardCommands(program);
addHaltCommands(program);
addGoalCommands(program);
addHookCommands(program);
addImproveCommands(program);
addActionCommands(program);
addKeyCommands(program);
addEventCommand(program);
addApiCommand(program);
addMcpCommand(program);

// What follows `--` is an agent's command, which may have a --json of its own.
const wantsJson = process.argv.find((word) => word === "--json" || word === "--") === "--json";
await program.parseAsync().catch((error) => reportFailure(error, wantsJson));
