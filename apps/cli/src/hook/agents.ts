import { homedir } from "node:os";
import path from "node:path";

export const hookNames = ["session-start", "prompt", "stop"] as const;
export type HookName = (typeof hookNames)[number];

export const claudeEvents = { "session-start": "SessionStart", prompt: "UserPromptSubmit", stop: "Stop" };

/** Where an agent keeps its user's hooks, and in what shape. */
export interface HookHost {
  file(): string;
  events: Record<HookName, string>;
  /** Whether an event lists groups of handlers, or the handlers themselves. */
  grouped: boolean;
  /** The file's `version`, if it needs one. */
  version?: number;
  afterwards: string;
}

export const hosts = {
  claude: {
    file: () => path.join(process.env.CLAUDE_CONFIG_DIR || path.join(homedir(), ".claude"), "settings.json"),
    events: claudeEvents,
    grouped: true,
    afterwards: "They apply to new sessions of Claude Code.",
  },
  codex: {
    file: () => path.join(process.env.CODEX_HOME || path.join(homedir(), ".codex"), "hooks.json"),
    events: claudeEvents,
    grouped: true,
    afterwards: "Codex runs them once you have trusted them under /hooks.",
  },
  cursor: {
    file: () => path.join(homedir(), ".cursor", "hooks.json"),
    events: { "session-start": "sessionStart", prompt: "beforeSubmitPrompt", stop: "stop" },
    grouped: false,
    version: 1,
    afterwards: "They apply to new chats in Cursor.",
  },
} satisfies Record<string, HookHost>;
