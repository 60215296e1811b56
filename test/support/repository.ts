import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { eventually } from "./client";
import { commandFor } from "./command";
import { startLoopgate } from "./process";

export const CHECK = "node sum.test.cjs";
export const FIX = `fs.writeFileSync("sum.cjs", "module.exports = (a, b) => a + b;");`;

export const sumPasses = { id: "sum", text: "It adds", tier: 1, check: { command: CHECK } };

/** A zombie has ended too: in a container, nobody may reap it. */
export function hasEnded(pid) {
  try {
    return execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" })
      .trim()
      .startsWith("Z");
  } catch (error) {
    return error.status === 1;
  }
}

const FILES = {
  "sum.cjs": "module.exports = (a, b) => a - b;",
  "sum.test.cjs": `require("node:assert").equal(require("./sum.cjs")(2, 3), 5); console.log("1 passed");`,
};

/** A git repository whose one test fails, and the command on a machine that has confirmed nothing yet. */
export function failingRepository(caller) {
  const cli = commandFor(caller);
  cli.env.HOME = cli.folder;
  const folder = path.join(cli.folder, "repository");
  const log = path.join(cli.folder, "calls.jsonl");
  const git = (...args) => execFileSync("git", args, { cwd: folder, encoding: "utf8" });
  mkdirSync(folder);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(folder, name), text);
  git("init", "--quiet");
  function commit() {
    const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
    git("add", ".");
    git(...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Add");
  }
  commit();

  const calls = () =>
    existsSync(log)
      ? readFileSync(log, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];

  /** Starts `loopgate goal …` here. `ended` gives its exit code and output. */
  function start(...args) {
    const { child, seen, closed } = startLoopgate(["goal", ...args], cli.env, folder);
    onTestFinished(() => {
      child.kill("SIGTERM");
      return closed;
    });
    return {
      child,
      says: (text) => eventually(`"${text}"`, () => seen.stderr.includes(text), 60_000),
      ended: closed.then((code) => ({ code, ...seen })),
    };
  }

  return {
    cli,
    folder,
    git,
    commit,
    calls,
    /** Beside the checkout itself. */
    worktrees: () => git("worktree", "list").trim().split("\n").slice(1),
    start,
    run: (...args) => start(...args).ended,
    /** The command of an agent that knows no protocol. Its script sees `fs`, `prompt`, `env` and `call`, from 1. */
    agent(script) {
      const file = cli.write(
        "agent.cjs",
        `const fs = require("node:fs"), { env, pid, argv } = process, log = ${JSON.stringify(log)};
         const prompt = fs.readFileSync(0, "utf8"), filed = fs.readFileSync(env.LOOPGATE_PROMPT_FILE, "utf8");
         const seen = { pid, prompt, filed, args: argv.slice(2), lens: env.LOOPGATE_LENS, key: env.LOOPGATE_KEY };
         fs.appendFileSync(log, JSON.stringify(seen) + "\\n");
         const call = fs.readFileSync(log, "utf8").trim().split("\\n").length;
         ${script}`,
      );
      return ["--", process.execPath, path.join(cli.folder, file)];
    },
  };
}
