import type { Grant } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, collect, type ListOptions, listCommand, showList } from "../define";
import { localTime } from "../terminal/layout";
import { show, warn } from "../terminal/output";

interface CreateOptions extends ClientOptions {
  personal?: boolean;
  grant?: string[];
  person?: string;
}

export function addKeyCommands(program: Command): void {
  const key = program.command("key").description("Make and revoke keys");

  clientCommand(key, "create <name>", "Make a key for an agent, and print it this once", [
    'key create "Release agent"',
    'key create "Shop worker" --grant donate_actions',
    "key create Laptop --personal",
  ])
    .option("--personal", "a person's key, not an agent's")
    .option("--grant <grant>", "may be repeated; default: operate_loops for an agent, all that the person has", collect)
    .option("--person <id>", "as an admin: whose key it is")
    .action(async (name: string, options: CreateOptions) => {
      const kind = options.personal ? "personal" : "agent";
      const grants = options.grant?.flatMap((given) => given.split(",").map((grant) => grant.trim() as Grant));
      const made = await (await connect(options)).call("create_key", { name, kind, grants, person_id: options.person });
      // Only the key is on stdout, for `KEY=$(loopgate key create …)`.
      show(options, made, () => made.key);
      if (!options.json) warn(`It allows ${made.grants.join(", ")}, and is not shown again. Its id is ${made.key_id}.`);
    });

  listCommand(key, "list", "List your and your agents' keys; for an admin, everyone's").action((options: ListOptions) =>
    showList("list_keys", {}, options, {
      id: (listed) => listed.key_id,
      name: (listed) => listed.name,
      kind: (listed) => listed.kind,
      person: (listed) => listed.person_name,
      "last used": (listed) => localTime(listed.last_used_at),
      grants: (listed) => listed.grants.join(", "),
    }),
  );

  clientCommand(key, "revoke <id>", "Revoke a key, at once").action(async (key_id: string, options: ClientOptions) =>
    show(options, await (await connect(options)).call("revoke_key", { key_id }), () => "It is revoked."),
  );
}
