// pnpm openapi             writes openapi.json
// pnpm openapi --check     fails if it is stale, or if it would break a client of the released document
// pnpm openapi --release   also makes it the released document; a break needs --allow-breaks
//
// Only --release writes the released document, so regenerating cannot hide a break. Paths are from the working folder.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { openApiDocument } from "../apps/gateway/src/transport/openapi/document";
import { findBreaks } from "./openapi/breaks";

const CURRENT = "openapi.json";
const RELEASED = "scripts/openapi/released.json";

const flag = { type: "boolean" } as const;
const { values: flags } = parseArgs({ options: { check: flag, release: flag, "allow-breaks": flag } });
const text = `${JSON.stringify(openApiDocument(), null, 2)}\n`;
const read = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;

function faultsAgainstRelease(): string[] {
  if (flags.release && flags["allow-breaks"]) return [];
  const released = read(RELEASED);
  if (!released) return [`${RELEASED} is missing. Restore it from git.`];
  const breaks = findBreaks(JSON.parse(released), JSON.parse(text));
  if (breaks.length === 0) return [];
  return ["These changes would break clients of the released API:", ...breaks.map((found) => `  ${found}`)];
}

const faults = faultsAgainstRelease();
if (flags.check) {
  if (read(CURRENT) !== text) faults.push(`${CURRENT} is stale. Run pnpm openapi, and commit it.`);
} else {
  writeFileSync(CURRENT, text);
  if (flags.release && faults.length === 0) writeFileSync(RELEASED, `${JSON.stringify(JSON.parse(text))}\n`);
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
