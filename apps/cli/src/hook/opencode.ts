import { existsSync, readFileSync, rmSync } from "node:fs";
import { Failure } from "../failure";
import { replaceFile } from "../replace-file";

const MARK = "// Written by `loopgate hook install opencode`.";

/** OpenCode runs no hook commands, so a plugin runs them for it. Version 1 calls `server`, and version 2 `setup`. */
const PLUGIN = `
function run(hook, input) {
  return new Promise((resolve) => {
    const child = execFile(node, [loopgate, "hook", hook], { timeout: 10000 }, (error, output) => {
      try {
        resolve(error ? {} : JSON.parse(output));
      } catch {
        resolve({});
      }
    });
    child.stdin?.on("error", () => {}).end(JSON.stringify(input));
  });
}

function sessionsIn(cwd) {
  const known = new Map();
  const tell = async (hook, session_id) => (await run(hook, { session_id, cwd })).hookSpecificOutput?.additionalContext;
  return {
    async prompted(id) {
      const start = known.has(id) ? known.get(id).start : await tell("session-start", id);
      known.set(id, { start, turn: await tell("prompt", id), mayHold: true });
    },
    contextOf: (id) => [known.get(id)?.start, known.get(id)?.turn].filter(Boolean),
    letGo(id) {
      if (known.has(id)) known.get(id).mayHold = false;
    },
    // Once for each prompt, as with stop_hook_active.
    async reasonToGoOn(id, background_tasks = []) {
      if (!known.get(id)?.mayHold || background_tasks.length > 0) return undefined;
      this.letGo(id);
      return (await run("stop", { session_id: id, cwd })).reason;
    },
  };
}

export default {
  id: "loopgate",

  async server({ client, directory }) {
    const sessions = sessionsIn(directory);
    const subagents = new Set();
    const settings = new Map();
    return {
      async "chat.message"({ sessionID, agent, model }, { parts }) {
        if (subagents.has(sessionID) || parts.some((part) => part.metadata?.loopgate)) return;
        settings.set(sessionID, { agent, model });
        await sessions.prompted(sessionID);
      },
      async "experimental.chat.system.transform"({ sessionID }, { system }) {
        system.push(...sessions.contextOf(sessionID));
      },
      async event({ event: { type, properties } }) {
        if (type === "session.created" && properties.info.parentID) subagents.add(properties.info.id);
        if (type === "session.error") sessions.letGo(properties.sessionID);
        const text = type === "session.idle" && (await sessions.reasonToGoOn(properties.sessionID));
        if (!text) return;
        const body = { ...settings.get(properties.sessionID), parts: [{ type: "text", text, metadata: { loopgate: true } }] };
        await client.session.promptAsync({ path: { id: properties.sessionID }, body });
      },
    };
  },

  async setup({ session, location }) {
    if (!session?.hook) return;
    const sessions = sessionsIn(location.directory);
    await session.hook("prompt", async ({ sessionID }) => {
      if (!(await session.get({ sessionID })).parentID) await sessions.prompted(sessionID);
    });
    await session.hook("context", ({ sessionID, system }) => {
      system.push(...sessions.contextOf(sessionID).map((text) => ({ type: "text", text })));
    });
    await session.hook("experimental.idle", async ({ sessionID, background }) => {
      const text = await sessions.reasonToGoOn(sessionID, background);
      if (text) await session.synthetic({ sessionID, text });
    });
  },
};
`;

export function setPlugin(file: string, wanted: boolean): boolean {
  const before = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  if (before !== undefined && !before.startsWith(MARK)) {
    throw new Failure(`${file} was left as it is: this command did not write it. Rename it, and try again.`);
  }
  if (!wanted) {
    rmSync(file, { force: true });
    return before !== undefined;
  }
  const paths = `const [node, loopgate] = ${JSON.stringify(process.argv.slice(0, 2))};`;
  const text = `${MARK}\nimport { execFile } from "node:child_process";\n\n${paths}\n${PLUGIN}`;
  if (text !== before) replaceFile(file, text);
  return text !== before;
}
