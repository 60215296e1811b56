import type { Command } from "commander";
import { clientCommand } from "../define";
import type { ApiOptions } from "./run";

export function addApiCommand(program: Command): void {
  clientCommand(program, "api [operation] [fields...]", "Call any operation, with fields as name=value; or list them", [
    "api",
    "api put_connection --describe",
    "api put_connection name=shop kind=http base_url=https://shop.example.com --data @secrets.json",
    "api add_person email=ops@example.com role=member 'teams=[\"ops\"]'",
  ])
    .option("--data <json>", "fields as a JSON object, @file or -")
    .option("--describe", "show the operation's fields, and call nothing")
    .option("--idempotency-key <key>", "makes a POST safe to repeat")
    .action(async (name: string | undefined, fields: string[], options: ApiOptions) =>
      (await import("./run")).runApi(name, fields, options),
    );
}
