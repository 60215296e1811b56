import type { JsonObject, OperationName, OutputOf } from "@loopgate/spec";
import { sizeOf } from "./cut";

type FieldOf<Name extends OperationName> = OutputOf<Name> extends { items: (infer Item)[] } ? keyof Item : never;

interface Brief<Field> {
  keep: Field[];
  /** Kept too while the page stays small, which saves the agent a call for each item. */
  keepIfSmall?: Field[];
  /** The tool that gives one item whole. */
  reader: OperationName;
}

/** Characters of JSON up to which a page is given as REST gives it. */
const SMALL_PAGE = 12_000;
/** The built-in actions' schemas alone take more than a small page. */
const FULLER_PAGE = 18_000;

/** What is left of an item in a list. A list that is not named here has short items anyway. */
const briefs: { [Name in OperationName]?: Brief<FieldOf<Name>> } = {
  list_loops: {
    keep: ["loop_id", "lineage_id", "name", "version", "status", "rollout", "owner", "open_cases", "paused_reason"],
    keepIfSmall: ["description"],
    reader: "get_loop",
  },
  list_cases: {
    keep: ["case_id", "loop_id", "loop_name", "status", "rollout", "outcome", "spend_usd", "started_at", "ended_at"],
    reader: "get_case",
  },
  list_cards: {
    keep: ["card_id", "kind", "status", "question", "options", "action", "loop_id", "case_id", "goal_id", "expires_at"],
    reader: "get_card",
  },
  list_actions: {
    keep: ["action_id", "description", "effect", "dry_run", "idempotent", "cost_usd", "source", "connections"],
    keepIfSmall: ["args_schema"],
    reader: "get_action",
  },
};

export function briefPage(name: OperationName, answer: JsonObject): { page: JsonObject; note: string } | undefined {
  const brief: Brief<string> | undefined = briefs[name];
  const items = answer.items as JsonObject[];
  if (!brief || sizeOf(answer) <= SMALL_PAGE) return undefined;
  const pick = (fields: string[]): JsonObject[] =>
    items.map((item) => Object.fromEntries(Object.entries(item).filter(([field]) => fields.includes(field))));
  const fuller = pick([...brief.keep, ...(brief.keepIfSmall ?? [])]);
  return {
    page: { ...answer, items: sizeOf(fuller) <= FULLER_PAGE ? fuller : pick(brief.keep) },
    note: `Items are brief: ${brief.reader} gives one whole, and full: true gives all.`,
  };
}
