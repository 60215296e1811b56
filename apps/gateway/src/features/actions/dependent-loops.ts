import { useOfTarget } from "../../catalog/actions/mind-catalog";
import type { Handler } from "./deps";

export const listDependentLoops: Handler<"list_dependent_loops"> = async (
  { action_id, connection },
  { db, catalogs, principal },
) => {
  const { actions } = await catalogs.current(principal.mindId);
  const loops = await db.loop.findMany({
    where: { mind_id: principal.mindId, status: "approved" },
    select: { id: true, name: true, version: true, approved_targets: true },
    orderBy: { name: "asc" },
  });
  const items = loops.map(({ id, name, version, approved_targets }) => {
    const used = Object.keys(approved_targets as object)
      .map(useOfTarget)
      .filter(
        (use) =>
          (action_id ?? use.action) === use.action &&
          (connection === undefined || connection === (use.connection ?? actions.get(use.action)?.connection)),
      );
    return { loop_id: id, name, version, actions: [...new Set(used.map((use) => use.action))] };
  });
  return { items: items.filter((item) => item.actions.length > 0) };
};
