import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { commandFor } from "../support/command";
import { useGateway } from "../support/gateway";
import { goalOf, startGoal } from "../support/goals";
import { runLoopgate } from "../support/process";

const gateway = useGateway();

/** The command, for a user with a home of their own. */
function userOf(caller) {
  const cli = commandFor(caller);
  Object.assign(cli.env, { HOME: cli.folder, USERPROFILE: cli.folder, CLAUDE_CONFIG_DIR: "", CODEX_HOME: "" });
  Object.assign(cli.env, { XDG_CONFIG_HOME: "", CLAUDE_PROJECT_DIR: "" });
  return {
    ...cli,
    settings(name, text) {
      const file = path.join(cli.folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if (text !== undefined) writeFileSync(file, text);
      return { file, text: () => readFileSync(file, "utf8"), json: () => JSON.parse(readFileSync(file, "utf8")) };
    },
    async hook(name, input) {
      const { code, stdout } = await cli.pipe(typeof input === "string" ? input : JSON.stringify(input), "hook", name);
      expect(code).toBe(0);
      return stdout ? JSON.parse(stdout) : undefined;
    },
  };
}

async function owningSession() {
  const { agent } = await gateway.newMind();
  const { slug } = await startGoal(agent);
  await agent.call("goal_claim", { goal: slug, session: "s1", machine: "laptop" });
  return { user: userOf(agent), goal: goalOf(agent, slug, { session: "s1" }) };
}

describe("install", () => {
  test("adds to the settings once, replaces an older install, and uninstall leaves the rest", async () => {
    const user = userOf();
    const theirs = { type: "command", command: "say done && loopgate hook stop" };
    const older = { type: "command", command: "'/old place/node' /old/loopgate.js hook stop" };
    const original = { model: "opus", hooks: { Stop: [{ hooks: [theirs, older] }] } };
    const real = user.settings("dotfiles/claude.json", JSON.stringify(original, null, "\t"));
    const link = user.settings(".claude/settings.json");
    symlinkSync(real.file, link.file);

    await user.succeed("hook", "install", "claude");
    const installed = real.text();
    expect(installed).toContain('\n\t"model": "opus"');
    expect(Object.keys(real.json().hooks).sort()).toEqual(["SessionStart", "Stop", "UserPromptSubmit"]);
    expect(real.json().hooks.Stop).toMatchObject([{ hooks: [theirs] }, { hooks: [{ type: "command" }] }]);
    await user.succeed("hook", "install", "claude");
    expect([real.text(), lstatSync(link.file).isSymbolicLink()]).toEqual([installed, true]);

    await user.succeed("hook", "uninstall", "claude");
    expect(real.json()).toEqual({ model: "opus", hooks: { Stop: [{ hooks: [theirs] }] } });
  });

  test("writes a command that Codex and Cursor can run", async () => {
    const { user } = await owningSession();
    await Promise.all(["codex", "cursor"].map((agent) => user.succeed("hook", "install", agent)));
    const { command } = user.settings(".codex/hooks.json").json().hooks.Stop[0].hooks[0];
    const cursor = user.settings(".cursor/hooks.json").json();
    expect(cursor).toMatchObject({
      version: 1,
      hooks: { sessionStart: [{}], beforeSubmitPrompt: [{}], stop: [{ command }] },
    });
    const { stdout } = await runLoopgate([command], user.env, { command: ["sh", "-c"], input: '{"session_id": "s1"}' });
    expect(JSON.parse(stdout)).toEqual({ decision: "block", reason: expect.stringContaining("Fix the parser") });
  });

  test.each(['{"model": "opus",', '{"hooks": {"Stop": "none"}}'])("leaves %s untouched", async (text) => {
    const user = userOf();
    const settings = user.settings(".claude/settings.json", text);
    expect(await user.run("hook", "install", "claude")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(settings.file),
    });
    expect(settings.text()).toBe(text);
  });

  test("uninstall makes no file", async () => {
    const user = userOf();
    await user.succeed("hook", "uninstall", "cursor");
    expect(existsSync(path.join(user.folder, ".cursor"))).toBe(false);
  });
});

test("a session hears of goals to resume, and gets its own goal's card, in its agent's format", async () => {
  const { user, goal } = await owningSession();
  const { card } = await goal.get();
  const context = (hookEventName, additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } });
  expect(await user.hook("session-start", { session_id: "s2" })).toEqual(
    context("SessionStart", expect.stringMatching(/"session":"s2".*- fix-the-parser \(working/s)),
  );
  expect(await user.hook("prompt", { session_id: "s1" })).toEqual(context("UserPromptSubmit", card));
  expect(await user.hook("prompt", { conversation_id: "s1" })).toEqual({ continue: true, additional_context: card });
  expect(await user.hook("stop", { conversation_id: "s1", status: "completed", loop_count: 0 })).toEqual({
    followup_message: expect.stringContaining(card),
  });
});

test("a stop is let through unless this session's goal is left with no wake", async () => {
  const { user, goal } = await owningSession();
  const inputs = [
    { session_id: "s2" },
    { session_id: "s1", stop_hook_active: true },
    { session_id: "s1", background_tasks: [{ id: "b1", type: "shell", status: "running" }] },
    { session_id: "s1", background_tasks: [], session_crons: [{ id: "c1", recurring: false }] },
    { conversation_id: "s1", status: "aborted" },
    {},
    "{",
  ];
  for (const input of inputs) expect(await user.hook("stop", input)).toBeUndefined();
  await gateway.restart(async () => expect(await user.hook("stop", { session_id: "s1" })).toBeUndefined());
  for (const hold of [() => goal.checkpoint({ seconds: 200 }), () => goal.checkpoint({ seconds: 9000 }), goal.raise]) {
    await hold();
    expect(await user.hook("stop", { session_id: "s1" })).toBeUndefined();
  }
});

async function countingUser(start = {}) {
  const { agent } = await gateway.newMind();
  const user = userOf(agent);
  const folder = `${hostname()}:${realpathSync(user.folder)}`;
  await agent.call("init_loop", { folder, total_tasks: 3, ...start });
  await agent.call("complete_task", { folder });
  return user;
}

test("a folder's counter is in each turn, and holds a session that has claimed nothing until its promise holds", async () => {
  const user = await countingUser({ promise_type: "file_exists", condition: "done.txt" });
  const here = { session_id: "s1", cwd: user.folder, background_tasks: [], session_crons: [] };
  expect((await user.hook("prompt", here)).hookSpecificOutput.additionalContext).toContain("1 of 3 tasks");
  expect(await user.hook("stop", here)).toEqual({ decision: "block", reason: expect.stringContaining("1 of 3 tasks") });
  expect(await user.hook("stop", { ...here, cwd: path.dirname(user.folder) })).toBeUndefined();
  user.write("done.txt", "");
  expect(await user.hook("stop", here)).toBeUndefined();
});

test("OpenCode's plugin gives both of its versions the counter, and holds each once for a prompt", async () => {
  const user = await countingUser();
  const plugin = user.settings(".config/opencode/plugins/loopgate.js", "// Mine");
  expect([(await user.run("hook", "install", "opencode")).code, plugin.text()]).toEqual([1, "// Mine"]);
  rmSync(plugin.file);
  await user.succeed("hook", "install", "opencode");
  user.write("plugin.mjs", plugin.text());
  const host = user.write(
    "host.mjs",
    `import plugin from "./plugin.mjs";
     const [sessionID, directory, system, sent, two] = ["s1", process.cwd(), [], [], {}];
     const promptAsync = ({ body }) => (sent.push(body.parts[0].text), one["chat.message"]({ sessionID }, body));
     const one = await plugin.server({ directory, client: { session: { promptAsync } } });
     const session = { hook: (name, hook) => (two[name] = hook), get: () => ({}), synthetic: ({ text }) => sent.push(text) };
     await plugin.setup({ location: { directory }, session });
     await Promise.all([one["chat.message"]({ sessionID }, { parts: [] }), two.prompt({ sessionID })]);
     await one["experimental.chat.system.transform"]({ sessionID }, { system });
     two.context({ sessionID, system });
     for (const _twice of [1, 2]) {
       const event = { type: "session.idle", properties: { sessionID } };
       await Promise.all([one.event({ event }), two["experimental.idle"]({ sessionID, background: [] })]);
     }
     console.log(JSON.stringify({ system, sent }));`,
  );
  const { stdout } = await runLoopgate([host], user.env, { command: [process.execPath], cwd: user.folder });
  const [claim, count] = [expect.stringContaining("goal_claim"), expect.stringContaining("1 of 3 tasks")];
  expect(JSON.parse(stdout)).toEqual({
    system: [claim, count, { type: "text", text: claim }, { type: "text", text: count }],
    sent: [count, count],
  });
  await user.succeed("hook", "uninstall", "opencode");
  expect(existsSync(plugin.file)).toBe(false);
});
