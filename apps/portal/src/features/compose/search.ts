import { oneOf, textOf } from "../../lib/search";

/** In place of an example's name: an empty editor. */
export const BLANK = "blank";

export interface ComposeSearch {
  /** The example to start from, by the name of its file. */
  start?: string;
  /** The id of the loop to revise. */
  from?: string;
  tab?: "try";
}

export function composeSearch(search: Record<string, unknown>): ComposeSearch {
  return { start: textOf(search.start), from: textOf(search.from), tab: oneOf(["try"], search.tab) };
}
