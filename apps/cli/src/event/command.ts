import type { GatewayEvent } from "@loopgate/sdk";
import { stringifyJson } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ListOptions, listCommand, showList } from "../define";
import { findLoopId } from "../loop/find";
import { type Columns, localTime } from "../terminal/layout";
import { oneLine, print, warn } from "../terminal/output";

interface Options extends ListOptions {
  loop?: string;
  type?: string;
  follow?: boolean;
}

const columns: Columns<GatewayEvent> = {
  at: (event) => localTime(event.at),
  type: (event) => event.type,
  by: (event) => event.actor.name,
  about: (event) => event.card_id ?? event.case_id ?? event.goal_id ?? event.loop_id ?? "-",
};

export function addEventCommand(program: Command): void {
  listCommand(program, "events", "Read the audit log", ["events --type loop", "events --follow --json"])
    .option("--loop <loop>", "only this loop's")
    .option("--type <type>", "such as loop.approved, or loop for all of its kind")
    .option("--follow", "print new events as they happen, one a line")
    .action(async (options: Options) => {
      const client = await connect(options);
      const filter = { loop_id: await findLoopId(client, options.loop), type: options.type };
      if (!options.follow) return showList("list_events", filter, options, columns);
      // The stream waits for a gateway that is down, so a wrong address would never be reported.
      await client.call("list_events", { ...filter, limit: 1 });
      let wasOpen = false;
      const onConnection = (isOpen: boolean): void => {
        if (isOpen !== wasOpen)
          warn(isOpen ? "Following. Press Ctrl-C to stop." : "The gateway is gone. Waiting for it.");
        wasOpen = isOpen;
      };
      for await (const event of client.events(filter, { onConnection })) {
        const cells = Object.values(columns).map((read) => read(event));
        print(options.json ? stringifyJson(event) : oneLine(cells.join("  ")));
      }
    });
}
