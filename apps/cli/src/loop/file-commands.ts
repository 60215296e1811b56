import { type Command, Option } from "commander";
import { type ClientOptions, clientCommand, collect, withExamples } from "../define";
import type { ComposeOptions } from "./compose";
import type { PlanOptions } from "./folder/plan";
import type { SimulateOptions } from "./simulate";
import type { ValidateOptions } from "./validate";

/** The commands that read a spec file. Its parsers and checks load only when one of them runs. */
export function addFileCommands(loop: Command): void {
  withExamples(loop.command("validate <files...>"), [
    "loop validate refunds.yaml",
    "loop validate --strict loops/*.json",
    "loop validate - < spec.json",
  ])
    .summary("Check spec files, with no gateway")
    .description(
      "Check spec files, in JSON or YAML, with no gateway. Whether the Mind has the actions, connections and people " +
        "that they name is left to simulate and compose.",
    )
    .option("--strict", "fail on warnings too")
    .option("--json", "print JSON, for scripts")
    .action(async (files: string[], options: ValidateOptions) =>
      (await import("./validate")).validateFiles(files, options),
    );

  const statuses = ["completed", "escalated", "rejected", "failed", "waiting"];
  clientCommand(loop, "simulate <file>", "Run a spec file with made-up results; nothing is called or stored", [
    `loop simulate refunds.yaml --results '{"approve": [{"decision": "reject"}]}' --expect rejected`,
    `loop simulate refunds.yaml --trigger '{"body": {"amount": 120}}' --results @results.json --shadow`,
  ])
    .option("--results <json>", "by node id, a list of {output}, {error} or {decision}: a JSON object, @file or -")
    .option("--input <name=value>", "one of the loop's inputs; may be repeated", collect)
    .option("--inputs <json>", "the inputs as one object")
    .option("--trigger <json>", "such as a webhook's body and headers")
    .option("--mandate <file>", "run it under this mandate, or under the one that a loop's file suggests")
    .option("--shadow", "hold mutations back, as shadow does")
    .addOption(
      new Option("--expect <status>", "fail unless it ends so; by default only failed fails").choices(statuses),
    )
    .action(async (file: string, options: SimulateOptions) => (await import("./simulate")).simulate(file, options));

  clientCommand(loop, "compose <file>", "Propose a loop, or a revision of one, from a spec file", [
    'loop compose refunds.yaml --name "Refund requests"',
    'loop compose refunds.yaml --supersedes "Refund requests"',
  ])
    .option("--name <name>", "default: the name in the file, else the file's own")
    .option("--description <text>", "what its owner should know")
    .option("--supersedes <loop>", "make it the next revision of this loop")
    .action(async (file: string, options: ComposeOptions) => (await import("./compose")).compose(file, options));

  clientCommand(loop, "plan <folder>", "Compare a folder of spec files with the gateway; nothing is stored", [
    "loop plan loops",
    "loop plan loops --markdown --check > plan.md",
  ])
    .addOption(new Option("--markdown", "print Markdown, for a pull request").conflicts("json"))
    .option("--check", "fail if anything widens")
    .action(async (folder: string, options: PlanOptions) => (await import("./folder/plan")).plan(folder, options));

  clientCommand(loop, "apply <folder>", "Propose what is new or changed in a folder of spec files", [
    "loop apply loops",
  ]).action(async (folder: string, options: ClientOptions) => (await import("./folder/apply")).apply(folder, options));
}
