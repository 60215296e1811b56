import type { InputOf, Loopgate } from "@loopgate/sdk";
import type { HaltView } from "@loopgate/spec";
import { type Command, Option } from "commander";
import { connect } from "../account/connect";
import { collect } from "../collect";
import { type ClientOptions, clientCommand, type ListOptions, listCommand, showList } from "../define";
import { Failure } from "../failure";
import { findLoop } from "../loop/find";
import { localTime } from "../terminal/layout";
import { oneLine, show } from "../terminal/output";

interface ScopeOptions extends ClientOptions {
  loop?: string;
  connection?: string;
}

export function addHaltCommands(program: Command): void {
  const halt = program.command("halt").description("Stop every call at once, and let them go on again");

  const examples = ['halt --note "Refunds look wrong"', 'halt --loop "Refund requests"', "halt --connection shop"];
  const description = "Halt the whole Mind, a loop or a connection. It is what `loopgate halt` does alone";
  withScope(clientCommand(halt, "now", description, examples, { isDefault: true }))
    .option("--note <text>", "why, for everyone who sees the halt")
    .action(async (options: ScopeOptions & { note?: string }) => {
      const client = await connect(options);
      const made = await client.call("create_halt", { ...(await scopeOf(client, options)), note: options.note });
      show(options, made, ({ halt_id, under_way }) => [
        oneLine(`Halted ${subjectOf(made)}. No more calls leave.`),
        under_way > 0 && `${under_way} had already left, and may still arrive.`,
        `To go on: loopgate halt lift ${halt_id}`,
      ]);
    });

  listCommand(halt, "list", "List the halts in force").action((options: ListOptions) =>
    showList("list_halts", {}, options, {
      id: (listed) => listed.halt_id,
      of: subjectOf,
      by: (listed) => listed.created_by.name,
      since: (listed) => localTime(listed.created_at),
      note: (listed) => listed.note ?? "",
    }),
  );

  withScope(listCommand(halt, "waiting [id]", "List the cases that lifting a halt would let go on")).action(
    async (id: string | undefined, options: ScopeOptions & ListOptions) => {
      const { halt_id } = await findHalt(await connect(options), id, options);
      await showList("list_halted_cases", { halt_id }, options, {
        case: (listed) => listed.case_id,
        loop: (listed) => listed.loop_name,
        calls: (listed) => listed.calls.map(({ action }) => action ?? "a model").join(", "),
      });
    },
  );

  withScope(clientCommand(halt, "lift [id]", "Lift a halt: each call that waited goes once", ["halt lift"]))
    .option("--cancel-waiting", "first cancel the cases that wait under it")
    .action(async (id: string | undefined, options: ScopeOptions & { cancelWaiting?: boolean }) => {
      const client = await connect(options);
      const found = await findHalt(client, id, options);
      const { halt_id } = found;
      let cancelled = 0;
      for (let more = options.cancelWaiting; more; ) {
        const part = await client.call("cancel_halted_cases", { halt_id });
        cancelled += part.cancelled;
        more = part.more;
      }
      show(options, { ...(await client.call("lift_halt", { halt_id })), halt_id, cancelled }, () => [
        options.cancelWaiting && `Cases cancelled: ${cancelled}.`,
        oneLine(`Lifted the halt of ${subjectOf(found)}.`),
      ]);
    });
}

function withScope(command: Command): Command {
  return command
    .addOption(new Option("--loop <loop>", "one loop, by name or id").conflicts("connection"))
    .option("--connection <name>", "one connection");
}

async function scopeOf(client: Loopgate, { loop, connection }: ScopeOptions): Promise<InputOf<"create_halt">> {
  if (loop !== undefined) return { scope: "loop", target: (await findLoop(client, loop, "newest")).loop_id };
  return connection === undefined ? { scope: "mind" } : { scope: "connection", target: connection };
}

function subjectOf({ scope, name }: HaltView): string {
  return scope === "mind" ? "the whole Mind" : `the ${scope} "${name}"`;
}

/** With no id and no scope, the only halt that there is. */
async function findHalt(client: Loopgate, id: string | undefined, options: ScopeOptions): Promise<HaltView> {
  const loop = options.loop === undefined ? undefined : await findLoop(client, options.loop, "newest");
  const found = (await collect(client.list("list_halts"))).filter(
    ({ halt_id, scope, target, lineage_id }) =>
      (id === undefined || halt_id === id) &&
      (!loop || lineage_id === loop.lineage_id) &&
      (options.connection === undefined || (scope === "connection" && target === options.connection)),
  );
  if (!found[0]) throw new Failure("No such halt is in force. `loopgate halt list` shows those that are.");
  if (found.length === 1) return found[0];
  const choices = found.map((each) => `  ${each.halt_id}  ${oneLine(subjectOf(each))}`);
  throw new Failure(`Several halts are in force. Give the id of one:\n${choices.join("\n")}`, "usage");
}
