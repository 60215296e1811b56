import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runTool } from "./run";

const OUTPUT = path.resolve("dist/types");
const OWN_MODULE = /(?<=\b(?:from |import\(|import )["'])(?:@loopgate\/|\.)[^"']*/g;

/** Writes the declarations of the SDK and of what it imports, such that they resolve with no help from this workspace. */
export function writeDeclarations(): void {
  rmSync(OUTPUT, { recursive: true, force: true });
  runTool("tsc", ["--project", "packages/sdk/tsconfig.types.json"], { quiet: true });
  const names = readdirSync(OUTPUT, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".d.ts"));
  for (const file of names.map((name) => path.join(OUTPUT, name))) {
    const text = readFileSync(file, "utf8").replace(OWN_MODULE, (specifier) => fullPath(specifier, path.dirname(file)));
    writeFileSync(file, text);
  }
}

// Node's own resolution, which users' projects may ask of TypeScript, needs a file's whole name.
function fullPath(specifier: string, folder: string): string {
  const target = path.resolve(folder, specifier.replace(/^@loopgate\/(\w+)$/, `${OUTPUT}/$1/src`));
  const file = existsSync(`${target}.d.ts`) ? `${target}.js` : `${target}/index.js`;
  return `./${path.relative(folder, file)}`;
}
