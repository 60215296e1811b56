import type * as Gateway from "@loopgate/gateway";
import type { Command } from "commander";

const SETTINGS_HELP = `
Settings come from the environment:
  PORT, HOST            where to listen (7420, 127.0.0.1)
  LOOPGATE_DATA_DIR     where the private database is kept
  DATABASE_URL          a Postgres of your own instead; needs LOOPGATE_SECRET
  REDIS_URL             a Redis for the job queue, which is otherwise in Postgres
  LOOPGATE_ROLE         all, api or worker
docs/operations.md has the rest.`;

/** Loads the gateway only now, so that the client's commands start fast. */
async function onServer(run: (gateway: typeof Gateway) => Promise<unknown>): Promise<never> {
  try {
    await run(await import("@loopgate/gateway"));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
  // Work that outlasted the drain must not keep the process alive.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit();
}

/** The commands that run where the gateway does. They take its settings, and no key. */
export function addServerCommands(program: Command): void {
  program
    .command("start")
    .description("Run the gateway, with its portal, workers and database")
    .option("--no-sign-in-link", "print no sign-in link, for output that goes to a shared log")
    .addHelpText("after", SETTINGS_HELP)
    .action((options: Gateway.StartOptions) => onServer(({ start }) => start(process.env, options)));
}
