import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import type { OutputOf } from "@loopgate/sdk";
import type { Command } from "commander";
import { type ClientOptions, clientCommand } from "../define";
import { Failure } from "../failure";
import { details } from "../terminal/layout";
import { print, show } from "../terminal/output";
import { clientFor, connect, findUrl } from "./connect";
import { credentialsFile, removeCredentials, writeCredentials } from "./credentials";

export function addAccountCommands(program: Command): void {
  clientCommand(program, "login [url]", "Store a gateway's address and your key, which it asks for", [
    "login",
    "login https://loopgate.example.com < key.txt",
  ])
    .option("--key <key>", "the key, though other users of this machine can see a command line")
    .action(async (address: string | undefined, options: ClientOptions & { key?: string }) => {
      const url = findUrl(address ?? options.url);
      const key = (options.key || process.env.LOOPGATE_KEY || (await askForKey(url))).trim();
      if (!key) throw new Failure("No key was given. Make one in the portal, under Settings.", "usage");
      const caller = await (await clientFor({ url, key })).call("orient");
      writeCredentials({ url, key });
      show(options, caller, () => [describeCaller(caller, url), `\nThe key is stored in ${credentialsFile()}.`]);
    });

  program
    .command("logout")
    .description("Forget the stored key")
    .action(() => {
      removeCredentials();
      print("No key is stored now. It stays valid until it is revoked.");
    });

  clientCommand(program, "whoami", "Show who your key makes you, and what you may do").action(
    async (options: ClientOptions) => {
      const client = await connect(options);
      show(options, await client.call("orient"), (caller) => describeCaller(caller, client.url));
    },
  );
}

function describeCaller({ principal, person, mind }: OutputOf<"orient">, url: string): string {
  const whose = principal.kind === "agent" ? `an agent of ${person.email}` : person.email;
  return details({
    Gateway: url,
    Mind: mind.name,
    You: `${principal.name} (${whose})`,
    Grants: principal.grants.join(", "),
  });
}

/** The first line of standard input. A terminal does not echo it. */
async function askForKey(url: string): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output, terminal });
  if (terminal) process.stderr.write(`Key for ${url}: `);
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write("\n");
  return value;
}
