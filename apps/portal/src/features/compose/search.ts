import { oneOf, textOf } from "../../lib/search";

export interface ComposeSearch {
  /** The id of the loop to revise. */
  from?: string;
  tab?: "try";
}

export function composeSearch(search: Record<string, unknown>): ComposeSearch {
  return { from: textOf(search.from), tab: oneOf(["try"], search.tab) };
}
