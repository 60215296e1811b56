import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import type pg from "pg";
import { findOrInstall } from "../machine/programs";
import { findBinaries } from "./binaries";

interface ToolRun {
  child: ChildProcessWithoutNullStreams;
  /** Rejects with what the program complained of. */
  done: Promise<void>;
}

export type RunTool = (tool: "pg_dump" | "pg_restore" | "psql", args: string[]) => ToolRun;

/** Postgres's own client programs, aimed at the database that `client` is connected to by `url`. */
export async function clientTools(client: pg.Client, url: string): Promise<RunTool> {
  const { rows } = await client.query<{ server_version_num: string }>("SHOW server_version_num");
  const major = Math.floor(Number(rows[0]?.server_version_num) / 10_000);
  const program = {
    name: `pg_dump ${major} or later`,
    conda: "postgresql",
    apt: `postgresql-client-${major}`,
    brew: "libpq",
  };
  // The oldest that will do, since an older pg_restore cannot read what a newer pg_dump wrote.
  const { folder } = await findOrInstall(program, () =>
    findBinaries("pg_dump").findLast((found) => found.major >= major),
  );
  const env = { ...process.env, ...connectionVariables(client, url) };

  return (tool, args) => {
    const child = spawn(path.join(folder, tool), args, { env });
    // A program that stops reading says why itself.
    child.stdin.on("error", () => undefined);
    const done = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], complaint]) => {
      if (code !== 0) throw new Error(complaint.trim() || `${tool} was interrupted.`);
    });
    // The caller may be busy with its output when it fails, and awaits this later.
    done.catch(() => undefined);
    return { child, done };
  };
}

// In the environment, because every user of the machine can read a command line.
function connectionVariables({ host, port, user, password, database }: pg.Client, url: string): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = { PGHOST: host, PGPORT: String(port), PGUSER: user, PGDATABASE: database };
  if (password) variables.PGPASSWORD = password;
  for (const [name, value] of new URLSearchParams(url.split("?")[1])) {
    if (/^(ssl(mode|rootcert|cert|key)|options)$/.test(name)) {
      variables[`PG${name.toUpperCase()}`] = value === "no-verify" ? "require" : value;
    }
  }
  return variables;
}
