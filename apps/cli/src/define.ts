import type { InputOf, ItemOf, ListName } from "@loopgate/sdk";
import type { Page } from "@loopgate/spec";
import { type Command, type CommandOptions, InvalidArgumentError } from "commander";
import { connect } from "./account/connect";
import { type Columns, table } from "./terminal/layout";
import { show, warn } from "./terminal/output";
import { withProgress } from "./terminal/progress";

export interface ClientOptions {
  url?: string;
  json?: boolean;
}

export interface ListOptions extends ClientOptions {
  limit: number;
  all?: boolean;
}

const PAGE_SIZE = 200;

export function withExamples(command: Command, examples: string[]): Command {
  if (examples.length === 0) return command;
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  loopgate ${example}`).join("\n")}`);
}

/** A command that talks to a gateway. `usage` is its name and arguments. */
export function clientCommand(
  parent: Command,
  usage: string,
  description: string,
  examples: string[] = [],
  options?: CommandOptions,
): Command {
  const command = parent
    .command(usage, options)
    .description(description)
    .option("--url <url>", "the gateway's address")
    .option("--json", "print JSON, for scripts");
  return withExamples(command, examples);
}

export function listCommand(parent: Command, usage: string, description: string, examples: string[] = []): Command {
  return clientCommand(parent, usage, description, examples)
    .option("--limit <n>", "how many to show", parseCount, 50)
    .option("--all", "show all of them");
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Prints a list as a table, or as the one page that its pages add up to. */
export async function showList<Name extends ListName>(
  name: Name,
  filter: InputOf<Name>,
  options: ListOptions,
  columns: Columns<ItemOf<Name>>,
): Promise<void> {
  const client = await connect(options);
  const wanted = options.all ? Number.POSITIVE_INFINITY : options.limit;
  const list: Page<ItemOf<Name>> = { items: [], next_cursor: null };
  await withProgress("Reading", async (report) => {
    do {
      const limit = Math.min(wanted - list.items.length, PAGE_SIZE);
      const page = (await client.call(name, {
        ...filter,
        limit,
        cursor: list.next_cursor ?? undefined,
      })) as typeof list;
      list.items.push(...page.items);
      list.next_cursor = page.next_cursor;
      report(`Read ${list.items.length}`);
    } while (list.next_cursor && list.items.length < wanted);
  });
  show(options, list, ({ items }) => items.length > 0 && table(items, columns));
  if (options.json) return;
  if (list.items.length === 0) warn("There are none.");
  if (list.next_cursor) warn("There are more: raise --limit, or use --all.");
}
