import Papa from "papaparse";
import type { JsonObject } from "../../../json";
import { costOfBytes } from "../../../quota";
import { countOf, listOf, quote } from "../../words";
import { meter } from "../meter";
import { lineAt, withPlainLineEnds } from "./lines";

const DELIMITERS = [",", ";", "\t", "|"];
const ROW_COST = 4;
const IF_TITLE = "If lines stand above the header, give {'skip': 1} or more";

interface Sheet {
  text: string;
  /** The lines of the file that come before `text`. */
  skipped: number;
}

interface Row {
  cells: string[];
  offset: number;
}

/** The rows do not form a table, at least with this delimiter. */
class Misfit extends Error {
  constructor({ text, skipped }: Sheet, offset: number, problem: string) {
    super(`line ${skipped + lineAt(text, offset)} ${problem}`);
  }
}

export function readCsv(
  given: string,
  options: { delimiter?: string | undefined; skip?: number | undefined },
): JsonObject[] {
  const whole = withPlainLineEnds(given);
  // Excel reads the delimiter from such a first line.
  const declared = /^sep=([^"\n])\n/i.exec(whole)?.[1];
  const { delimiter = declared, skip = declared ? 1 : 0 } = options;
  const sheet = { text: afterLines(whole, skip), skipped: skip };
  return delimiter ? tableOf(sheet, delimiter) : guessTable(sheet);
}

function afterLines(text: string, count: number): string {
  let start = 0;
  for (let left = count; left > 0 && start < text.length; left -= 1)
    start = text.indexOf("\n", start) + 1 || text.length;
  meter.spend(costOfBytes(start));
  return text.slice(start);
}

/** The delimiter is the one that splits the header, and gives every row as many cells. */
function guessTable(sheet: Sheet): JsonObject[] {
  const widthWith = (delimiter: string): number => {
    const first = orMisfit(() => rowsOf(sheet, delimiter, 1));
    return first instanceof Misfit ? 0 : (first[0]?.cells.length ?? 0);
  };
  const present = DELIMITERS.filter((delimiter) => sheet.text.includes(delimiter));
  const splitting = present
    .map((delimiter) => ({ delimiter, width: widthWith(delimiter) }))
    .filter(({ width }) => width > 1)
    .sort((a, b) => b.width - a.width);
  // One column, unless a row shows that the first line is only a title.
  if (splitting.length === 0) return [",", ...present].map((delimiter) => tableOf(sheet, delimiter))[0] ?? [];

  const tries = splitting.map(({ delimiter }) => ({ delimiter, table: orMisfit(() => tableOf(sheet, delimiter)) }));
  const fitting = tries.flatMap(({ delimiter, table }) => (table instanceof Misfit ? [] : { delimiter, table }));
  const [only, other] = fitting;
  if (!only) throw tries[0]?.table;
  if (!other) return only.table;
  const choices = listOf(
    fitting.map(({ delimiter }) => quote(delimiter)),
    "or",
  );
  throw new Error(`the delimiter may be ${choices}. Say which, as in {'delimiter': ';'}`);
}

function orMisfit<Value>(read: () => Value): Value | Misfit {
  try {
    return read();
  } catch (error) {
    if (error instanceof Misfit) return error;
    throw error;
  }
}

const isBlank = (cell: string): boolean => cell.trim() === "";

/** The rows that have anything in them. */
function rowsOf(sheet: Sheet, delimiter: string, most = Infinity): Row[] {
  meter.spend(costOfBytes(sheet.text.length));
  const rows: Row[] = [];
  let offset = 0;
  Papa.parse<string[]>(sheet.text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data: cells, errors, meta }, parser): void {
      meter.spend(ROW_COST + cells.length);
      if (errors.length > 0) throw new Misfit(sheet, offset, "has a quote that does not end with its cell");
      if (!cells.every(isBlank) && rows.push({ cells, offset }) === most) parser.abort();
      offset = meta.cursor;
    },
  });
  return rows;
}

function tableOf(sheet: Sheet, delimiter: string): JsonObject[] {
  const [header, ...rows] = rowsOf(sheet, delimiter);
  if (!header) return [];
  const names = namesIn(sheet, header);
  return rows.map(({ cells, offset }, index) => {
    if (cells.length < names.length || !cells.slice(names.length).every(isBlank)) {
      const problem = `has ${countOf(cells.length, "cell")}, and the header ${quote(names.join(delimiter))} has ${names.length}`;
      throw new Misfit(sheet, offset, index === 0 ? `${problem}. ${IF_TITLE}` : problem);
    }
    return Object.fromEntries(names.map((name, column) => [name, cells[column] ?? ""]));
  });
}

/** A spreadsheet saves the empty columns at its right too. */
function namesIn(sheet: Sheet, { cells, offset }: Row): string[] {
  const names = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1).map((cell) => cell.trim());
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated !== undefined) throw new Misfit(sheet, offset, `names two columns ${quote(repeated)}. ${IF_TITLE}`);
  return names;
}
