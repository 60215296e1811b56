import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const STAMPS = "dist/.stamps";
const NO_INPUT = /^(node_modules|testing)$|\.test\.tsx?$/;

interface Target {
  name: string;
  /** Files and folders. They are compared by content, because a checkout's dates mean nothing. */
  inputs: string[];
  output: string;
  build(): void | Promise<void>;
}

function filesIn(place: string): string[] {
  const found = statSync(place, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [place] : [];
  const names = readdirSync(place).filter((name) => !NO_INPUT.test(name));
  return names.sort().flatMap((name) => filesIn(path.join(place, name)));
}

export async function buildIfStale({ name, inputs, output, build }: Target): Promise<void> {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  const stamp = path.join(STAMPS, name);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  await build();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, fingerprint);
}
