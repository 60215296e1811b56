import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify } from "jsonc-parser";
import { Failure } from "../failure";
import { replaceFile } from "../replace-file";
import { type HookName, hookNames, type SettingsShape } from "./agents";

const TIMEOUT_S = 10;
/** Our command, wherever it was installed then, but not a longer one that the user built around it. */
const OURS =
  /^(?:(?:'[^']*'|"[^"]*"|[^\s=]+) )?(?:'[^']*|"[^"]*|\S*)loopgate(?:\.js)?['"]? hook (?:session-start|prompt|stop)$/;

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** By full paths, because an editor that was started from the desktop lacks the shell's PATH. */
function commandOf(hook: HookName): string {
  const quote = (word: string): string => {
    if (process.platform === "win32") return `"${word}"`;
    return /^[\w/.@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  };
  return `${quote(process.execPath)} ${quote(process.argv[1] ?? "loopgate")} hook ${hook}`;
}

function withoutOurs(entries: unknown[], command: string): unknown[] {
  return entries.flatMap((entry) => {
    if (!isFields(entry)) return [entry];
    if (entry.command === command || OURS.test(String(entry.command))) return [];
    if (!Array.isArray(entry.hooks) || entry.hooks.length === 0) return [entry];
    const hooks = withoutOurs(entry.hooks, command);
    return hooks.length > 0 ? [{ ...entry, hooks }] : [];
  });
}

function withOurs(entries: unknown[], command: string, { grouped }: SettingsShape): unknown[] {
  const handlers = entries.flatMap((entry) => (isFields(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry]));
  if (handlers.some((handler) => handler?.command === command)) return entries;
  const ours = grouped ? { hooks: [{ type: "command", command, timeout: TIMEOUT_S }] } : { command };
  return [...withoutOurs(entries, command), ours];
}

function parseSettings(
  text: string,
  file: string,
  host: SettingsShape,
): { version?: unknown; hooks: Record<string, unknown[]> } {
  const unfit = (why: string): Failure => new Failure(`${file} was left as it is: ${why}. Mend it, and try again.`);
  let settings: unknown;
  try {
    settings = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw unfit(`it is not valid JSON (${(error as Error).message})`);
  }
  if (!isFields(settings)) throw unfit("it is not a JSON object");
  const { hooks = {}, version } = settings;
  if (!isFields(hooks)) throw unfit("its hooks are not an object");
  const odd = Object.values(host.events).find((event) => hooks[event] !== undefined && !Array.isArray(hooks[event]));
  if (odd) throw unfit(`hooks.${odd} is not a list`);
  return { version, hooks: hooks as Record<string, unknown[]> };
}

/** Puts our hooks into an agent's settings, or takes them out. Gives whether the file changed. */
export function setHooks(file: string, host: SettingsShape, wanted: boolean): boolean {
  const before = (existsSync(file) && readFileSync(file, "utf8").trimEnd()) || "{}";
  const { version, hooks } = parseSettings(before, file, host);
  const indent = /^[ \t]+/m.exec(before)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  let text = before;
  // Edited in place, so that the rest keeps its order, layout and numbers.
  const set = (at: string[], value: unknown): void => {
    text = applyEdits(text, modify(text, at, value, { formattingOptions }));
  };
  if (wanted && host.version && version === undefined) set(["version"], host.version);
  for (const hook of hookNames) {
    const entries = hooks[host.events[hook]] ?? [];
    const next = wanted ? withOurs(entries, commandOf(hook), host) : withoutOurs(entries, commandOf(hook));
    if (!isDeepStrictEqual(next, entries)) set(["hooks", host.events[hook]], next.length > 0 ? next : undefined);
  }
  if (text !== before) replaceFile(file, text + (text.includes("\r\n") ? "\r\n" : "\n"));
  return text !== before;
}
