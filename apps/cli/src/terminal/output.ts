import { stringifyJson } from "@loopgate/spec";

/** Controls, line separators and the marks that reorder text: any of them lets a text lie about what it says. */
const UNSAFE = /[^\P{Cc}\n]|[\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

type Line = string | false | null | undefined;

/** Shows what would drive the terminal as `\uXXXX`, which JSON reads back as the same text. */
export function harmless(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replaceAll("\t", "  ")
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** For someone else's text inside a line of ours, where a line break could pass for our next line. */
export function oneLine(text: string): string {
  return harmless(text).replaceAll(/ *\n\s*/g, " ");
}

function write(stream: NodeJS.WriteStream, lines: Line[]): void {
  const given = lines.filter((line) => typeof line === "string");
  if (given.length > 0) stream.write(`${harmless(given.join("\n"))}\n`);
}

/** The result, on stdout. Lines that are no strings are left out. */
export function print(...lines: Line[]): void {
  write(process.stdout, lines);
}

/** Anything but the result, on stderr. */
export function warn(...lines: Line[]): void {
  write(process.stderr, lines);
}

export function printJson(value: unknown): void {
  print(stringifyJson(value, 2));
}

/** Prints the value as JSON for a script, and else as `forPeople` words it. */
export function show<Value>(
  { json }: { json?: boolean },
  value: Value,
  forPeople: (value: Value) => Line | Line[],
): void {
  if (json) printJson(value);
  else print(...[forPeople(value)].flat());
}
