import { type ActionView, actionTraitsOf } from "@loopgate/spec";
import { type Action, actionView } from "../../catalog/actions/action";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { actionIn } from "../../catalog/actions/mind-catalog";
import { olderThan, toPage } from "../../platform/db/paging";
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

export const listActions: Handler<"list_actions"> = async (input, { catalogs, principal }) => {
  const catalog = await catalogs.current(principal.mindId);
  const older = olderThan(input);
  const words = input.search?.toLowerCase().split(/\s+/) ?? [];
  const matches = (action: Action): boolean =>
    (older === undefined || action.id < older.lt) &&
    (["source", "connection", "confirmed"] as const).every((field) =>
      [undefined, action[field]].includes(input[field]),
    ) &&
    words.every((word) => `${action.action_id} ${action.description}`.toLowerCase().includes(word));
  return toPage(
    [...catalog.actions.values()].filter(matches),
    input,
    (action) => action.id,
    (action) => viewIn(catalog, action),
    ({ bytes = 0 }) => bytes,
  );
};
