// pnpm manifests           copies the workspaces' dependencies into the root's package.json
// pnpm manifests --check   fails if that would change it
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { withWorkspaceLists, workspaceManifests } from "./lib/manifests";

const root = JSON.parse(readFileSync("package.json", "utf8"));
const wanted = withWorkspaceLists(root, workspaceManifests());

if (!process.argv.includes("--check")) {
  writeFileSync("package.json", `${JSON.stringify(wanted, null, 2)}\n`);
} else if (!isDeepStrictEqual(root, wanted)) {
  console.error("The dependencies in package.json are not those of the workspaces. Run pnpm manifests, and commit it.");
  process.exitCode = 1;
}
