import { oneOf, textOf } from "../../lib/search";

const origins = ["current", "suggestion", "draft", "outline"] as const;
/** What the editor starts from. */
export type Origin = (typeof origins)[number];

export function mandateSearch(search: Record<string, unknown>): { from?: Origin; card?: string } {
  return { from: oneOf(origins, search.from), card: textOf(search.card) };
}
