import type { LifecycleAct } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, collect } from "../define";
import { oneLine, show } from "../terminal/output";
import { findLoop } from "./find";
import { reviewAtTerminal } from "./review";

interface Options extends ClientOptions {
  note?: string;
  waive?: string[];
  cancelOpenCases?: boolean;
}

const descriptions: Record<LifecycleAct, string> = {
  loop_approve: "Approve a proposal, which then runs in shadow",
  loop_reject: "Reject a proposal, for good",
  loop_activate: "Let a shadow loop make its changes for real",
  loop_demote: "Put an active loop back in shadow, at once",
  loop_pause: "Start no new cases; open ones go on",
  loop_resume: "Let a paused loop run again",
  loop_retire: "End a loop, for good",
};

export function addLifecycleCommands(loop: Command): void {
  for (const [action, description] of Object.entries(descriptions) as [LifecycleAct, string][]) {
    const verb = action.replace("loop_", "");
    const command = clientCommand(loop, `${verb} <loop>`, description, [`loop ${verb} "Refund requests"`]);
    command.option("--note <text>", "why, for the audit log");
    if (action === "loop_approve") {
      command.option("--waive <regression>", "accept that this regression differs; may be repeated", collect);
    }
    if (action === "loop_activate" || action === "loop_retire") {
      command.option("--cancel-open-cases", "cancel its open cases first");
    }
    command.action(async (given: string, options: Options) => {
      const client = await connect(options);
      const before = await findLoop(client, given);
      const { note, waive, cancelOpenCases: cancel_open_cases } = options;
      const reviewed = action === "loop_approve" ? await reviewAtTerminal(client, before, Boolean(waive)) : undefined;
      const result = await client.call("act", {
        action,
        item_id: before.loop_id,
        note,
        waive,
        reviewed,
        cancel_open_cases,
      });
      const { name, version, status, rollout } = result.loop ?? before;
      show(options, result, ({ changed }) =>
        oneLine(`${name}, version ${version}, ${changed ? "is now" : "was already"} ${status} and ${rollout}.`),
      );
    });
  }
}
