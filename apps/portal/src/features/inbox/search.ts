import { oneOf } from "../../lib/search";

export function inboxSearch(search: Record<string, unknown>): { for?: "everyone" } {
  return { for: oneOf(["everyone"], search.for) };
}
