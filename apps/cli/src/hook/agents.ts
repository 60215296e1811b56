import { homedir } from "node:os";
import path from "node:path";

export const hookNames = ["session-start", "prompt", "stop"] as const;
export type HookName = (typeof hookNames)[number];

export const claudeEvents = { "session-start": "SessionStart", prompt: "UserPromptSubmit", stop: "Stop" };

/** How an agent's JSON settings list hooks. */
export interface SettingsShape {
  events: Record<HookName, string>;
  /** Whether an event lists groups of handlers, or the handlers themselves. */
  grouped: boolean;
  /** The file's `version`, if it needs one. */
  version?: number;
}

/** Where an agent keeps its user's hooks. */
interface HookHost {
  file(): string;
  /** Puts ours in, or takes them out. Gives whether the file changed. */
  set(file: string, wanted: boolean): Promise<boolean>;
  afterwards: string;
}

function inSettings(shape: SettingsShape): HookHost["set"] {
  return async (file, wanted) => (await import("./settings")).setHooks(file, shape, wanted);
}

export const hosts = {
  claude: {
    file: () => path.join(process.env.CLAUDE_CONFIG_DIR || path.join(homedir(), ".claude"), "settings.json"),
    set: inSettings({ events: claudeEvents, grouped: true }),
    afterwards: "They apply to new sessions of Claude Code.",
  },
  codex: {
    file: () => path.join(process.env.CODEX_HOME || path.join(homedir(), ".codex"), "hooks.json"),
    set: inSettings({ events: claudeEvents, grouped: true }),
    afterwards: "Codex runs them once you have trusted them under /hooks.",
  },
  cursor: {
    file: () => path.join(homedir(), ".cursor", "hooks.json"),
    set: inSettings({
      events: { "session-start": "sessionStart", prompt: "beforeSubmitPrompt", stop: "stop" },
      grouped: false,
      version: 1,
    }),
    afterwards: "They apply to new chats in Cursor.",
  },
  opencode: {
    file: () =>
      path.join(process.env.XDG_CONFIG_HOME || path.join(homedir(), ".config"), "opencode", "plugins", "loopgate.js"),
    set: async (file, wanted) => (await import("./opencode")).setPlugin(file, wanted),
    afterwards: "They apply once OpenCode has been started again.",
  },
} satisfies Record<string, HookHost>;
