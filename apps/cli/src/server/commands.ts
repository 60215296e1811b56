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

const ROTATION_HELP = `
If the secret is in the data folder: stop the gateway, and run this.
If you set LOOPGATE_SECRET yourself:
  LOOPGATE_SECRET=<new> LOOPGATE_FALLBACK_SECRET=<old> loopgate rotate-secret
docs/operations.md shows how to do it with no downtime.`;

/** Prints what the command gives. The gateway is loaded only now, so that the client's commands start fast. */
async function onServer(run: (gateway: typeof Gateway) => Promise<unknown>): Promise<never> {
  try {
    const outcome = await run(await import("@loopgate/gateway"));
    if (outcome) console.log(outcome);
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
    .option("--demo", "add a sample shop on this machine, and three loops to try on it")
    .option("--no-sign-in-link", "print no sign-in link, for output that goes to a shared log")
    .addHelpText("after", SETTINGS_HELP)
    .action((options: Gateway.StartOptions) => onServer(({ start }) => start(process.env, options)));

  program
    .command("sign-in-link")
    .description("Print a one-time sign-in link, whether or not the gateway is running")
    .argument("[email]", "whom it signs in; the first admin if left out")
    .addHelpText("after", "\nExample:\n  loopgate sign-in-link owner@example.com")
    .action((email?: string) => onServer(({ signInLink }) => signInLink(process.env, email)));

  program
    .command("backup")
    .description("Write the database to a file, whether or not the gateway is running")
    .argument("[file]", "a file that does not exist yet; loopgate-<time>.dump if left out")
    .addHelpText("after", "\nExample:\n  loopgate backup monday.dump")
    .action((file?: string) => onServer(({ backup }) => backup(process.env, file)));

  program
    .command("restore")
    .description("Fill the database from a backup, while no gateway is running")
    .argument("<file>", "made by `loopgate backup`")
    .option("--replace", "delete the data that is there")
    .option("--lost-secret", "go on without the backup's secret; what it encrypted must be put again")
    .addHelpText("after", "\nExample:\n  LOOPGATE_DATA_DIR=./restored loopgate restore monday.dump")
    .action((file: string, options: Gateway.RestoreOptions) =>
      onServer(({ restore }) => restore(process.env, file, options)),
    );

  program
    .command("rotate-secret")
    .description("Encrypt the stored secrets under a new LOOPGATE_SECRET")
    .option("--lost-secret", "go on without the old secret; what it encrypted must be put again")
    .addHelpText("after", ROTATION_HELP)
    .action((options: Gateway.RotateOptions) => onServer(({ rotateSecret }) => rotateSecret(process.env, options)));

  program
    .command("doctor")
    .description("Check the settings, the database, the queue and the workers")
    .option("--json", "print JSON")
    .action((_options: object, command: Command) =>
      onServer(async ({ examine }) => report(await examine(process.env), command.optsWithGlobals().json)),
    );
}

function report(findings: Gateway.Finding[], asJson: boolean): string {
  const ok = findings.every(({ status }) => status !== "fail");
  if (!ok) process.exitCode = 1;
  if (asJson) return JSON.stringify({ ok, findings }, null, 2);
  return findings.map(({ status, check, detail }) => `${status.padEnd(6)}${check.padEnd(12)}${detail}`).join("\n");
}
