import { setTimeout as pause } from "node:timers/promises";
import type { Loopgate } from "@loopgate/sdk";
import type { CaseStatus, CaseView } from "@loopgate/spec";
import { describeUnknownOutcomes } from "@loopgate/spec";
import type { Command } from "commander";
import { connect } from "../account/connect";
import { type ClientOptions, clientCommand, collect, type ListOptions, listCommand, showList } from "../define";
import { exitCodes } from "../failure";
import { readObject, readValues } from "../input";
import { findLoop, findLoopId, isRunning } from "../loop/find";
import { show } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import { caseColumns, describeCase } from "./views";

interface WaitOptions extends ClientOptions {
  wait?: boolean;
}

const WAIT_HELP = "wait until the case ends, and fail unless it completes";

export function addCaseCommands(program: Command): void {
  const cases = program.command("case").description("Start and inspect the runs of loops");

  clientCommand(cases, "start <loop>", "Start a case of an approved loop", [
    'case start "Overdue reminders" --input days=60 --wait',
  ])
    .option("--input <name=value>", "one of the loop's inputs; may be repeated", collect)
    .option("--inputs <json>", "the inputs as a JSON object, @file or -")
    .option("--wait", WAIT_HELP)
    .action(async (given: string, options: WaitOptions & { input?: string[]; inputs?: string }) => {
      const client = await connect(options);
      const { loop_id, spec } = await findLoop(client, given, ({ status }) => status === "approved", isRunning);
      const inputs = { ...(await readObject("--inputs", options.inputs)), ...readValues(options.input, spec.inputs) };
      await showCase(client, await client.call("start_case", { loop_id, inputs }), options);
    });

  listCommand(cases, "list", "List cases, newest first", ['case list --loop "Refund requests" --status failed'])
    .option("--loop <loop>", "only this loop's")
    .option("--status <status>", "running, waiting, completed, escalated, rejected, failed or cancelled")
    .action(async (options: ListOptions & { loop?: string; status?: CaseStatus }) => {
      const loop_id = await findLoopId(await connect(options), options.loop);
      await showList("list_cases", { loop_id, status: options.status }, options, caseColumns);
    });

  clientCommand(cases, "show <case>", "Show a case and its steps")
    .option("--wait", WAIT_HELP)
    .action(async (case_id: string, options: WaitOptions) => {
      const client = await connect(options);
      await showCase(client, await client.call("find_case", { case_id }), options);
    });

  clientCommand(cases, "cancel <case>", "Cancel an open case")
    .option("--note <text>", "why, for the audit log")
    .action(async (item_id: string, options: ClientOptions & { note?: string }) => {
      const result = await (await connect(options)).call("act", { action: "case_cancel", item_id, note: options.note });
      show(options, result, ({ changed, case: ended }) => [
        `The case ${changed ? "is now" : "was already"} ${ended?.status}.`,
        ended && describeUnknownOutcomes(ended),
      ]);
    });

  clientCommand(cases, "retry <case>", "Start a new case from an ended one, reusing what it had done")
    .option("--ask-again", "put every question and card to people again")
    .option("--wait", WAIT_HELP)
    .action(async (item_id: string, options: WaitOptions & { askAgain?: boolean }) => {
      const client = await connect(options);
      const retried = (await client.call("act", { action: "case_retry", item_id, ask_again: options.askAgain })).case;
      if (retried) await showCase(client, retried, options);
    });

  clientCommand(cases, "pin <case>", "Keep an ended case as a regression, which revisions are replayed over")
    .option("--name <name>", "what the case stands for")
    .action(async (case_id: string, options: ClientOptions & { name?: string }) => {
      const client = await connect(options);
      const { loop_id } = await client.call("find_case", { case_id });
      const pinned = await client.call("pin_regression", { loop_id, case_id, name: options.name });
      show(options, pinned, ({ regression_id }) => `It is pinned as regression ${regression_id}.`);
    });
}

async function showCase(client: Loopgate, first: CaseView, options: WaitOptions): Promise<void> {
  const shown = options.wait ? await untilEnded(client, first) : first;
  show(options, shown, describeCase);
  if (options.wait && shown.status !== "completed") process.exitCode = exitCodes.failed;
}

function untilEnded(client: Loopgate, first: CaseView): Promise<CaseView> {
  return withProgress("Running", async (report) => {
    let current = first;
    while (!current.ended_at) {
      const step = current.steps.findLast(({ status }) => status === "running" || status === "waiting");
      const where = step?.card_id ? `on card ${step.card_id}` : `at step ${step?.id ?? "one"}`;
      report(`Case ${current.case_id} is ${current.status} ${where}`);
      // `wait` holds the answer only while the case is running.
      if (current.status === "waiting") await pause(1000);
      current = await client.call("find_case", { case_id: current.case_id, wait: "2s" }, { retries: 10 });
    }
    return current;
  });
}
