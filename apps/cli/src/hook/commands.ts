import { Argument, type Command } from "commander";
import { print } from "../terminal/output";
import { type HookName, hookNames, hosts } from "./agents";

const PURPOSES: Record<HookName, string> = {
  "session-start": "For an agent: list the goals that it could resume",
  prompt: "For an agent: add its goal's Loop Card, or its counter, to the turn",
  stop: "For an agent: hold it back while its goal needs it",
};

export function addHookCommands(program: Command): void {
  const hook = program.command("hook").description("Keep Claude Code, Codex, Cursor or OpenCode at its goal");
  const agent = (): Argument => new Argument("<agent>").choices(Object.keys(hosts));

  hook
    .command("install")
    .description("Add the hooks to your settings for an agent")
    .addArgument(agent())
    .action(async (name: keyof typeof hosts) => {
      const host = hosts[name];
      const changed = await host.set(host.file(), true);
      print(
        changed ? `Added the hooks to ${host.file()}. ${host.afterwards}` : `${host.file()} has the hooks already.`,
      );
    });

  hook
    .command("uninstall")
    .description("Take them out again")
    .addArgument(agent())
    .action(async (name: keyof typeof hosts) => {
      const host = hosts[name];
      const changed = await host.set(host.file(), false);
      print(changed ? `Removed the hooks from ${host.file()}.` : `${host.file()} has none of the hooks.`);
    });

  for (const name of hookNames) {
    hook
      .command(name)
      .description(PURPOSES[name])
      .option("--url <url>", "the gateway's address")
      // To an agent, the exit code of wrong usage means "block".
      .allowUnknownOption()
      .allowExcessArguments()
      .action(async (options: { url?: string }) => (await import("./respond")).respond(name, options));
  }
}
