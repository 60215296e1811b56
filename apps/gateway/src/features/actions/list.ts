import { type ActionView, actionTraitsOf } from "@loopgate/spec";
import { type Action, actionView } from "../../catalog/actions/action";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { actionIn } from "../../catalog/actions/mind-catalog";
import { olderThan, toPage } from "../../platform/db/paging";
import { requireRoomFor } from "../../platform/threads/task";
import type { Handler } from "./deps";

/** Only admins list connections, so a built-in tells whoever composes a loop the names that it takes. */
function viewIn({ connections }: MindCatalog, action: Action): ActionView {
  const kinds = actionTraitsOf(action.action_id).connections;
  if (!kinds) return actionView(action);
  const names = [...connections].filter(([, { kind }]) => kinds.includes(kind)).map(([name]) => name);
  return { ...actionView(action), connections: names };
}

export const readAction: Handler<"get_action"> = async ({ action_id }, { catalogs, principal }) => {
  const catalog = await catalogs.current(principal.mindId);
  return viewIn(catalog, actionIn(catalog, action_id));
};

export const listActions: Handler<"list_actions"> = async (input, { catalogs, threads, principal }) => {
  const catalog = await catalogs.current(principal.mindId);
  const older = olderThan(input);
  const words = input.search?.toLowerCase().split(/\s+/) ?? [];
  const matches = (action: Action): boolean =>
    (older === undefined || action.id < older.lt) &&
    (["source", "connection", "confirmed"] as const).every((field) =>
      [undefined, action[field]].includes(input[field]),
    ) &&
    words.every((word) => `${action.action_id} ${action.description}`.toLowerCase().includes(word));
  const bytesOf = ({ bytes = 0 }: Action): number => bytes;
  const found = [...catalog.actions.values()].filter(matches);
  const page = toPage(
    found,
    input,
    (action) => action.id,
    (action) => action,
    bytesOf,
  );
  requireRoomFor(
    threads,
    page.items.reduce((sum, action) => sum + bytesOf(action), 0),
  );
  return { ...page, items: page.items.map((action) => viewIn(catalog, action)) };
};
