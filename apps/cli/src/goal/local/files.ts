import { createReadStream, existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { CriterionCheck } from "@loopgate/spec";

type FileCheck = Extract<CriterionCheck, { file_exists: string } | { content_match: object }>;

function isWithin(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** Where a path really leads, even if its end does not exist yet. */
function followLinks(file: string): string {
  const parent = path.dirname(file);
  if (existsSync(file)) return realpathSync(file);
  return parent === file ? file : path.join(followLinks(parent), path.basename(file));
}

/** Nothing if the path leads out of the working folder: a goal must not be a way to read the rest of the machine. */
export function inWorkingFolder(given: string, folder = "."): string | undefined {
  const file = followLinks(path.resolve(folder, given));
  return isWithin(realpathSync(folder), file) ? file : undefined;
}

function pathOf(check: FileCheck): string {
  return "file_exists" in check ? check.file_exists : check.content_match.path;
}

export async function checkFile(check: FileCheck, folder = "."): Promise<{ passed: boolean; excerpt: string }> {
  const name = pathOf(check);
  const file = inWorkingFolder(name, folder);
  if (!file) return { passed: false, excerpt: `${name} is outside the working folder, so it was not looked at.` };
  if (!existsSync(file)) return { passed: false, excerpt: `${name} does not exist.` };
  if ("file_exists" in check) return { passed: true, excerpt: `${name} exists.` };
  const { text } = check.content_match;
  try {
    const passed = statSync(file).isFile() && (await contains(file, text));
    return { passed, excerpt: `${name} ${passed ? "contains" : "does not contain"} ${JSON.stringify(text)}.` };
  } catch (error) {
    return { passed: false, excerpt: `${name} cannot be read (${(error as NodeJS.ErrnoException).code}).` };
  }
}

async function contains(file: string, text: string): Promise<boolean> {
  let seen = "";
  for await (const chunk of createReadStream(file, "utf8")) {
    seen = seen.slice(-text.length) + chunk;
    if (seen.includes(text)) return true;
  }
  return false;
}
