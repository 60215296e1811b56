import { countOf, type JournalEntry, shorten } from "@loopgate/spec";
import { linesOf } from "../text";

const LINES_SHOWN = 80;
// Leaves room for the summary, which has a line for each phase.
const RECENT_LINES = 60;

export function journalLines(journal: JournalEntry[]): number {
  return journal.reduce((sum, { text }) => sum + linesOf(text).length, 0);
}

/** Past 80 lines: the recent entries, and a line for each phase of the older ones. */
export function foldJournal(journal: JournalEntry[]): { journal: JournalEntry[]; journal_summary: string[] } {
  if (journalLines(journal) <= LINES_SHOWN) return { journal, journal_summary: [] };
  let start = journal.length - 1;
  while (start > 0 && journalLines(journal.slice(start - 1)) <= RECENT_LINES) start -= 1;
  const older = journal.slice(0, start);
  const journal_summary = [...new Set(older.map(({ phase }) => phase))].map((phase) => {
    const entries = older.filter((entry) => entry.phase === phase);
    const count = countOf(entries.length, "earlier entry", "earlier entries");
    return `${phase}: ${count}. The last: ${shorten(entries.at(-1)?.text ?? "", 160)}`;
  });
  return { journal: journal.slice(start), journal_summary };
}
