import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { findOrInstall, installLine, isExecutable, programFolders, subfolders } from "../machine/programs";
import type { ServerUser } from "./server-user";

const OLDEST_MAJOR = 14;

export interface Binaries {
  folder: string;
  major: number;
}

function usualFolders(): string[] {
  const homebrew = ["/opt/homebrew/opt", "/usr/local/opt", "/home/linuxbrew/.linuxbrew/opt"].flatMap(subfolders);
  const prefixes = [
    ...subfolders("/usr/lib/postgresql"),
    ...subfolders("/usr").filter((prefix) => prefix.includes("pgsql-")),
    ...homebrew.filter((prefix) => /postgresql|libpq/.test(prefix)),
    ...subfolders("/Applications/Postgres.app/Contents/Versions"),
    ...["micromamba", "miniforge3", "miniconda3"].map((name) => path.join(homedir(), name)),
    process.env.CONDA_PREFIX ?? "/opt/conda",
  ];
  return [...programFolders(), ...prefixes.map((prefix) => path.join(prefix, "bin"))];
}

/** The installations in which `user` can run `command`, newest first. */
export function findBinaries(command: string, user?: ServerUser): Binaries[] {
  const chosen = process.env.LOOPGATE_POSTGRES_BIN;
  const files = (chosen ? [chosen] : usualFolders()).map((folder) => path.join(folder, command)).filter(isExecutable);
  const found = [...new Set(files.map((file) => realpathSync(file)))]
    // Debian's PATH holds links to a wrapper script, and not the programs.
    .filter((file) => path.basename(file) === command)
    .map((file) => {
      const { stdout } = spawnSync(file, ["--version"], { ...user, cwd: "/", encoding: "utf8" });
      return { folder: path.dirname(file), major: Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? "")?.[1]) };
    })
    .filter(({ major }) => major >= OLDEST_MAJOR);
  if (chosen && found.length === 0) {
    throw new Error(
      `LOOPGATE_POSTGRES_BIN: ${chosen} has no ${command} of version ${OLDEST_MAJOR} or later that runs.`,
    );
  }
  return found.sort((one, other) => other.major - one.major);
}

/** For a new database: the newest server on the machine, which is installed if there is none. */
export function newestServer(user: ServerUser | undefined): Promise<Binaries> {
  const program = { name: "PostgreSQL", conda: "postgresql", apt: "postgresql", brew: "postgresql@17" };
  return findOrInstall(program, () => findBinaries("postgres", user)[0]);
}

/** Only the major version that made a database's files can open them. */
export function serverOfMajor(major: number, user: ServerUser | undefined): Binaries {
  const all = findBinaries("postgres", user);
  const found = all.find((binaries) => binaries.major === major);
  if (found) return found;
  const line = installLine({ name: "PostgreSQL", apt: `postgresql-${major}`, brew: `postgresql@${major}` });
  throw new Error(
    `The data folder was made by PostgreSQL ${major}, and this machine has ${all.map((one) => one.major).join(", ") || "none"}. ` +
      `Install that version (${line}) or name its folder in LOOPGATE_POSTGRES_BIN. ` +
      "To move to a newer one, restore a backup into a new data folder.",
  );
}
