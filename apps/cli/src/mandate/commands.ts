import type { Loopgate } from "@loopgate/sdk";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand } from "../define";
import { findLoop } from "../loop/find";
import { oneLine, printJson, show, warn } from "../terminal/output";
import { describeMandateView, describeTrial } from "./views";

/** All revisions share one mandate, so any that has the name will do. */
async function reach(given: string, options: ClientOptions): Promise<{ client: Loopgate; loop_id: string }> {
  const client = await connect(options);
  return { client, loop_id: (await findLoop(client, given, "newest")).loop_id };
}

export function addMandateCommands(program: Command): void {
  const mandate = program
    .command("mandate")
    .summary("Say what a loop may change without asking")
    .description(
      "Say what a loop may change without asking. <loop> is a name or an id. <file> is JSON or YAML: a mandate, or a " +
        "loop's file with a suggested_mandate.",
    );

  clientCommand(mandate, "show <loop>", "Show a loop's mandate in words, and how full its limits are").action(
    async (given: string, options: ClientOptions) => {
      const { client, loop_id } = await reach(given, options);
      show(options, await client.call("get_mandate", { loop_id }), describeMandateView);
    },
  );

  clientCommand(mandate, "draft <loop>", "Print a tight mandate that covers what a loop has held and sent", [
    'mandate draft "Refund requests" > mandate.json',
  ]).action(async (given: string, options: ClientOptions) => {
    const { client, loop_id } = await reach(given, options);
    const draft = await client.call("draft_mandate", { loop_id });
    printJson(options.json ? draft : draft.mandate);
    if (!options.json) warn(oneLine(draft.text));
  });

  clientCommand(mandate, "try <loop> <file>", "See what a mandate would have said of a loop's last changes", [
    'mandate try "Refund requests" mandate.json',
  ]).action(async (given: string, file: string, options: ClientOptions) => {
    const trial = await (await import("./file")).withMandateFile(file, options, async (mandate) => {
      const { client, loop_id } = await reach(given, options);
      return client.call("try_mandate", { loop_id, mandate });
    });
    show(options, trial, describeTrial);
  });

  clientCommand(mandate, "set <loop> <file>", "Set a loop's mandate. It holds from the next call", [
    'mandate set "Refund requests" mandate.json',
  ]).action(async (given: string, file: string, options: ClientOptions) => {
    const view = await (await import("./file")).withMandateFile(file, options, async (terms) => {
      const { client, loop_id } = await reach(given, options);
      return client.call("put_mandate", { ...terms, loop_id });
    });
    show(options, view, describeMandateView);
  });

  clientCommand(mandate, "remove <loop>", "Remove a loop's mandate, so that its spec decides again").action(
    async (given: string, options: ClientOptions) => {
      const { client, loop_id } = await reach(given, options);
      show(options, await client.call("delete_mandate", { loop_id }), describeMandateView);
    },
  );
}
