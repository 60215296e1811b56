import { createRequire } from "node:module";
import { stringifyJson } from "@loopgate/spec";
import { harmless, oneLine } from "./output";

/** Headings, each with what its column shows of a row. */
export type Columns<Row> = Record<string, (row: Row) => unknown>;

const CELL_LENGTH = 60;

/** The library takes as long to load as Node does to start, so it is left alone until a text needs it. */
function widthOf(text: string): number {
  if (/^[ -~…]*$/.test(text)) return text.length;
  const require = createRequire(import.meta.url);
  return (require("string-width") as typeof import("string-width")).default(text);
}

function textOf(value: unknown, indent?: number): string {
  return typeof value === "string" ? value : stringifyJson(value, indent);
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === "";
}

function cell(value: unknown, length: number): string {
  if (isBlank(value)) return "-";
  const characters = [...oneLine(textOf(value).slice(0, length * 4))];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/** Long cells are cut, the last column's later than the others'. */
export function table<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  const readers = Object.values(columns);
  const last = readers.length - 1;
  const lines = [
    Object.keys(columns).map((heading) => heading.toUpperCase()),
    ...rows.map((row) => readers.map((read, index) => cell(read(row), CELL_LENGTH * (index === last ? 2 : 1)))),
  ];
  const widths = readers.map((_read, index) =>
    lines.reduce((widest, line) => Math.max(widest, widthOf(line[index] ?? "")), 0),
  );
  const pad = (text: string, index: number): string => text + " ".repeat((widths[index] ?? 0) - widthOf(text));
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}

/** Labelled values, whole. Blank ones are left out, and further lines are indented so that none reads as a label. */
export function details(values: Record<string, unknown>): string {
  const entries = Object.entries(values).filter(([, value]) => !isBlank(value));
  const width = Math.max(...entries.map(([label]) => label.length)) + 2;
  const indented = (value: unknown): string => harmless(textOf(value, 2)).replaceAll("\n", `\n${" ".repeat(width)}`);
  return entries.map(([label, value]) => label.padEnd(width) + indented(value)).join("\n");
}

let clockFormat: Intl.DateTimeFormat | undefined;

/** An instant on this machine's clock, to the second. */
export function localTime(instant: string | null | undefined): string | null {
  // Swedish writes dates as ISO 8601 does.
  clockFormat ??= new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "long" });
  return instant ? clockFormat.format(new Date(instant)) : null;
}
