import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { runLoopgate, temporaryFolder } from "./process";

/** The built command in a folder of its own, which also holds its login. `caller` is a REST test client, if any. */
export function commandFor(caller = {}) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const env = { LOOPGATE_CONFIG_DIR: path.join(folder, "config"), LOOPGATE_URL: caller.url, LOOPGATE_KEY: caller.key };
  const pipe = (input, ...args) => runLoopgate(args, env, { cwd: folder, input });
  const run = (...args) => pipe("", ...args);
  async function succeed(...args) {
    const { code, stdout, stderr } = await run(...args);
    expect(code, stderr + stdout).toBe(0);
    return stdout;
  }
  return {
    folder,
    env,
    run,
    pipe,
    succeed,
    json: async (...args) => JSON.parse(await succeed(...args, "--json")),
    write(name, content) {
      writeFileSync(path.join(folder, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
      return name;
    },
  };
}
