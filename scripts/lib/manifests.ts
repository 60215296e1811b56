import { existsSync, readdirSync, readFileSync } from "node:fs";

type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  dependencies?: Ranges;
  devDependencies?: Ranges;
}

export function workspaceManifests(): Manifest[] {
  return ["apps", "packages"]
    .flatMap((parent) => readdirSync(parent).map((folder) => `${parent}/${folder}/package.json`))
    .filter(existsSync)
    .map((file) => JSON.parse(readFileSync(file, "utf8")));
}

const sorted = (entries: [string, string][]): Ranges =>
  Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));

/** The third-party packages that the workspaces name in these lists. They share one bundle, so each has one range. */
export function rangesOf(workspaces: Manifest[], ...lists: ("dependencies" | "devDependencies")[]): Ranges {
  const ranges = new Map<string, string>();
  for (const workspace of workspaces) {
    for (const [name, range] of lists.flatMap((list) => Object.entries(workspace[list] ?? {}))) {
      if (range.startsWith("workspace:")) continue;
      const other = ranges.get(name) ?? range;
      if (other !== range) throw new Error(`${workspace.name} wants ${name} ${range}, and another workspace ${other}.`);
      ranges.set(name, range);
    }
  }
  return sorted([...ranges]);
}

/**
 * The root publishes what the workspaces load when they run. It also lists what they are built with, because npm
 * knows nothing of them when it builds an install from a git URL.
 */
export function withWorkspaceLists(root: Manifest, workspaces: Manifest[]): Manifest {
  const dependencies = rangesOf(workspaces, "dependencies");
  const all = { ...root.devDependencies, ...rangesOf(workspaces, "dependencies", "devDependencies") };
  const devDependencies = sorted(Object.entries(all).filter(([name]) => !(name in dependencies)));
  return { ...root, dependencies, devDependencies };
}
