import { json } from "node:stream/consumers";
import { Loopgate } from "@loopgate/sdk";
import { findCredentials } from "../account/connect";
import { warn } from "../terminal/output";
import { claudeEvents, type HookName } from "./agents";
import { messages } from "./messages";

const PATIENCE_MS = 4000;
const LONGEST_MESSAGE = 10_000;
/** Cursor sends no `stop_hook_active`. It counts the follow-ups, and by default allows this many. */
const MOST_FOLLOW_UPS = 5;

type Input = Record<string, unknown>;

/** Answers one hook. Whatever goes wrong, it exits with 0 and no output, which lets the agent go on. */
export async function respond(hook: HookName, options: { url?: string }): Promise<void> {
  setTimeout(() => process.exit(0), PATIENCE_MS).unref();
  try {
    const output = await outputFor(hook, (await json(process.stdin)) as Input, options);
    if (output) process.stdout.write(`${JSON.stringify(output)}\n`);
  } catch (error) {
    warn(`The Loopgate hook did nothing: ${(error as Error).message}`);
  }
}

async function outputFor(hook: HookName, input: Input, options: { url?: string }): Promise<object | undefined> {
  const isCursor = typeof input.conversation_id === "string";
  const session = isCursor ? input.conversation_id : input.session_id;
  // Under `loopgate goal run` the driver holds the goal, and has handed over its card.
  if (typeof session !== "string" || !session.trim() || process.env.LOOPGATE_PROMPT_FILE) return undefined;
  if (hook === "stop" && mustBeLetGo(input)) return undefined;
  const client = new Loopgate({ ...findCredentials(options), retries: 0 });
  const text = (await messages[hook](client, { session, folders: foldersOf(input) }))?.slice(0, LONGEST_MESSAGE);
  if (!text) return undefined;
  if (hook === "stop") return isCursor ? { followup_message: text } : { decision: "block", reason: text };
  if (isCursor) return { ...(hook === "prompt" && { continue: true }), additional_context: text };
  return { hookSpecificOutput: { hookEventName: claudeEvents[hook], additionalContext: text } };
}

/** `cwd` follows an agent's `cd`, while its MCP server stays in the project's folder. */
function foldersOf({ cwd, workspace_roots }: Input): string[] {
  const named = [cwd, workspace_roots, process.env.CLAUDE_PROJECT_DIR].flat();
  const folders = named.filter((folder): folder is string => typeof folder === "string" && folder !== "");
  return folders.length > 0 ? [...new Set(folders)] : ["."];
}

function mustBeLetGo({ stop_hook_active, status, loop_count, background_tasks, session_crons }: Input): boolean {
  const willBeWoken = [background_tasks, session_crons].some((list) => Array.isArray(list) && list.length > 0);
  const wasCutShort = status === "aborted" || status === "error";
  return Boolean(stop_hook_active) || willBeWoken || wasCutShort || Number(loop_count) >= MOST_FOLLOW_UPS;
}
