import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, "prisma", "migrations"))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error("This install lacks its prisma/migrations folder. Install Loopgate again.");
  return findRoot(parent);
}

/** The checkout or the installed package, whether this code runs from source or from the bundle. */
export const packageRoot: string = findRoot(path.dirname(fileURLToPath(import.meta.url)));
