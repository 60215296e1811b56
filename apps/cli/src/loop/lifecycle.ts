import type { Loopgate } from "@loopgate/sdk";
import { describeConsequences, type LifecycleAct, type LoopView, wouldRehearseQueue } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { collect as collectAll } from "../collect";
import { type ClientOptions, clientCommand, collect } from "../define";
import { Failure } from "../failure";
import { confirmEach, isInteractive } from "../terminal/confirm";
import { oneLine, show, warn } from "../terminal/output";
import { findLoop, isRunning } from "./find";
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
  loop_pause: "Start no new cases; open ones go on. `loopgate halt --loop` stops those too",
  loop_resume: "Let a paused loop run again",
  loop_retire: "End a loop, for good",
};

/** The revisions that each verb would change. With none, a name means the running one, which then answers for itself. */
const movedBy: Record<LifecycleAct, (loop: LoopView) => boolean> = {
  loop_approve: ({ status }) => status === "proposed",
  loop_reject: ({ status }) => status === "proposed",
  loop_activate: (loop) => isRunning(loop) && loop.rollout === "shadow",
  loop_demote: ({ rollout }) => rollout === "active",
  loop_pause: ({ status }) => status === "approved",
  loop_resume: ({ status }) => status === "paused",
  loop_retire: () => true,
};

/** At a terminal, says what becomes of open cases and queued deliveries, and asks before deliveries are used up. */
async function announce(client: Loopgate, action: LifecycleAct, loop: LoopView, options: Options): Promise<void> {
  const obstacle = loop.blocked_acts[action]?.code;
  if (!isInteractive() || (obstacle && !(obstacle === "open_cases" ? options.cancelOpenCases : options.waive))) return;
  const lineage = await collectAll(client.list("list_loops", { lineage_id: loop.lineage_id, live: true }));
  for (const sentence of describeConsequences(action, loop, lineage)) warn(sentence);
  const usesUp = action === "loop_retire" || (action === "loop_resume" && loop.rollout === "shadow");
  if (!usesUp || !wouldRehearseQueue(loop, lineage) || (await confirmEach(["Go ahead?"]))) return;
  throw new Failure(`Nothing was changed.${action === "loop_resume" ? " To act on them, activate it first." : ""}`);
}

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
      const before = await findLoop(client, given, movedBy[action], ...(action === "loop_reject" ? [] : [isRunning]));
      await announce(client, action, before, options);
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

  clientCommand(loop, "end-backoff <loop>", "Let a loop that is backing off after a failure go on now").action(
    async (given: string, options: ClientOptions) => {
      const client = await connect(options);
      const isWaiting = (each: LoopView): boolean => Date.parse(each.backoff_until ?? "") > Date.now();
      const { loop_id, name } = await findLoop(client, given, isWaiting, isRunning);
      const result = await client.call("act", { action: "loop_end_backoff", item_id: loop_id });
      show(options, result, ({ changed }) => oneLine(`${name} ${changed ? "goes on now" : "was not backing off"}.`));
    },
  );
}
