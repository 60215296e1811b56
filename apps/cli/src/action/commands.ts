import { type ActionView, stringifyJson } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, type ListOptions, listCommand, showList } from "../define";
import { readObject } from "../input";
import { details } from "../terminal/layout";
import { show } from "../terminal/output";
import { withProgress } from "../terminal/progress";

export function addActionCommands(program: Command): void {
  const action = program.command("action").description("See and try what loops can call");

  listCommand(action, "list", "List actions", ["action list --search refund"])
    .option("--search <words>", "words of the id or the description")
    .action((options: ListOptions & { search?: string }) =>
      showList("list_actions", { search: options.search }, options, {
        id: (listed) => listed.action_id,
        effect: (listed) => listed.effect + (listed.confirmed ? "" : " (unconfirmed)"),
        source: (listed) => listed.source,
        description: (listed) => listed.description,
      }),
    );

  clientCommand(action, "show <action>", "Show an action and the schema of its args").action(
    async (action_id: string, options: ClientOptions) =>
      show(options, await (await connect(options)).call("get_action", { action_id }), describeAction),
  );

  clientCommand(action, "invoke <action>", "Run a read, or the dry run of a mutation", [
    `action invoke http.get --args '{"connection": "shop", "path": "/orders"}'`,
    "action invoke shop.refund --args @refund.json --dry-run",
  ])
    .option("--args <json>", "a JSON object, @file or -")
    .option("--dry-run", "show what it would do")
    .action(async (action_id: string, options: ClientOptions & { args?: string; dryRun?: boolean }) => {
      const input = { action_id, args: await readObject("--args", options.args), dry_run: options.dryRun };
      const client = await connect(options);
      const result = await withProgress(`Calling ${action_id}`, () => client.call("invoke_action", input));
      show(options, result, ({ output }) => stringifyJson(output, 2));
    });

  clientCommand(action, "confirm <action>", "As an admin, put what an action's donor claims in force")
    .option("--revision <n>", "refuse if it has changed since this revision")
    .action(async (action_id: string, options: ClientOptions & { revision?: string }) => {
      const revision = options.revision === undefined ? undefined : Number(options.revision);
      show(options, await (await connect(options)).call("confirm_action", { action_id, revision }), describeAction);
    });

  clientCommand(action, "remove <action>", "Withdraw a donated action; the loops that use it are paused").action(
    async (action_id: string, options: ClientOptions) =>
      show(options, await (await connect(options)).call("delete_action", { action_id }), () => "It is withdrawn."),
  );
}

function describeClaims({ effect, idempotent, dry_run, cost_usd }: ActionView["claimed"]): string {
  const claims = [effect, idempotent && "idempotent", dry_run && "has a dry run", cost_usd && `$${cost_usd} a call`];
  return claims.filter(Boolean).join(", ");
}

function describeAction(action: ActionView): string {
  return details({
    Action: action.action_id,
    Description: action.description,
    Effect: describeClaims(action),
    Unconfirmed: action.confirmed ? null : describeClaims(action.claimed),
    Source: [action.source, action.connection, action.path].filter(Boolean).join(" "),
    Connections: action.connections?.join(", "),
    Donor: action.donor?.name,
    Revision: action.revision,
    Args: action.args_schema,
  });
}
