import { actionUses, listOf, type ModelRoute, notFound, quote, Refusal, type Spec } from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { stopAsking } from "../../catalog/oauth/standing";
import type { Db } from "../../platform/db/database";
import type { Handler } from "./deps";

const USERS_NAMED = 10;

export const deleteConnection: Handler<"delete_connection"> = ({ name }, context) =>
  changeCatalog(context, async (db, changed) => {
    const { mindId } = context.principal;
    const { count } = await db.connection.deleteMany({ where: { mind_id: mindId, name } });
    if (count === 0) throw notFound("connection");
    const users = await usersOf(db, mindId, name);
    if (users.length > 0) {
      const more = users.length > USERS_NAMED ? [`${users.length - USERS_NAMED} more`] : [];
      const named = listOf([...users.slice(0, USERS_NAMED), ...more]);
      const wayOut = "Remove such actions, routes and channels, and pause or retire such loops, first.";
      throw new Refusal("in_use", `This connection is used by ${named}. ${wayOut}`);
    }
    changed("connection.deleted", { name });
    await stopAsking({ db, changed, clock: context.clock }, { mind_id: mindId, name });
    return { deleted: true as const };
  });

async function usersOf(db: Db, mind_id: string, name: string): Promise<string[]> {
  const actions = await db.action.findMany({ where: { mind_id }, select: { action_id: true, binding: true } });
  const roles = await db.modelRole.findMany({ where: { mind_id } });
  const loops = await db.loop.findMany({ where: { mind_id, status: "approved" }, select: { name: true, spec: true } });
  const isNamedIn = (holder: unknown): boolean => (holder as { connection?: string }).connection === name;
  const specUses = (spec: Spec): boolean => spec.escalation.channel === name || actionUses(spec).some(isNamedIn);
  const carrying = { mind_id, OR: [{ email: name }, { slack: name }, { webhook: name }] };
  return [
    ...((await db.notificationChannels.count({ where: carrying })) > 0 ? ["notifications"] : []),
    ...loops.filter(({ spec }) => specUses(spec as unknown as Spec)).map((loop) => `the loop ${quote(loop.name)}`),
    ...roles
      .filter(({ routes }) => (routes as unknown as ModelRoute[]).some(isNamedIn))
      .map(({ role }) => `the model role ${role}`),
    ...actions.filter(({ binding }) => isNamedIn(binding)).map(({ action_id }) => `the action ${action_id}`),
  ];
}
