import { type Command, Option } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand } from "../define";
import { readText } from "../input";
import { print, printJson, show } from "../terminal/output";
import { describeStatus } from "./views";

export function addFileCommands(goal: Command): void {
  clientCommand(goal, "export <goal>", "Print a goal as a state.md", ["goal export fix-the-parser > state.md"]).action(
    async (name: string, options: ClientOptions) => {
      const file = await (await connect(options)).call("export_goal", { goal: name });
      if (options.json) printJson(file);
      else if (process.stdout.isTTY) print(file.content);
      // A file must hold the text as it is, tabs and all.
      else process.stdout.write(file.content);
    },
  );

  clientCommand(goal, "import <file>", "Start a goal from a state.md, with nothing checked off")
    .option("--slug <slug>", "in place of the file's")
    .action(async (file: string, options: ClientOptions & { slug?: string }) => {
      const content = await readText(file);
      const imported = await (await connect(options)).call("import_goal", { content, slug: options.slug });
      show(options, imported, (made) => `Imported ${made.slug}, which is ${describeStatus(made)}: ${made.portal_url}`);
    });

  goal
    .command("runs")
    .description("Print the run summaries of ended goals, as JSON lines")
    .option("--url <url>", "the gateway's address")
    .addOption(
      new Option("--format <format>", "smartloop lists the last round's verdicts").choices(["loopgate", "smartloop"]),
    )
    .action(async (options: ClientOptions & { format?: "loopgate" | "smartloop" }) => {
      const client = await connect(options);
      let cursor: string | undefined;
      do {
        const { content, next_cursor } = await client.call("export_goal_runs", {
          format: options.format,
          limit: 200,
          cursor,
        });
        process.stdout.write(content);
        cursor = next_cursor ?? undefined;
      } while (cursor);
    });
}
