import type { ModelRole } from "@loopgate/spec";
import { canonicalJson, connectionKindsFor, invalid, type ModelRoleView, notFound, type Problem } from "@loopgate/spec";
import { changeCatalog } from "../../catalog/actions/change-catalog";
import { connectionProblem } from "../../catalog/connections/named-connection";
import { toInstant } from "../../platform/clock";
import type { ModelRole as ModelRoleRow } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import type { Deps, Handler } from "./deps";
import { requireModelsForLoops } from "./in-use";

function roleView({ role, routes, updated_at }: ModelRoleRow): ModelRoleView {
  return { role, routes, updated_at: toInstant(updated_at) } as ModelRoleView;
}

const putModelRole: Handler<"put_model_role"> = ({ role, routes }, context) =>
  changeCatalog(context, async (db, changed) => {
    const identity = { mind_id: context.principal.mindId, role };
    const problems: Problem[] = [];
    for (const [index, { connection }] of routes.entries()) {
      const message = await connectionProblem(db, identity.mind_id, connection, connectionKindsFor("models"));
      if (message) problems.push({ path: `routes[${index}].connection`, message });
    }
    if (problems.length > 0) throw invalid(problems);

    const where = { mind_id_role: identity };
    const before = await db.modelRole.findUnique({ where });
    if (before && canonicalJson(before.routes) === canonicalJson(routes)) return roleView(before);
    changed("model_role.changed", { role, routes });
    const update = { routes, updated_at: new Date(context.clock.now()) };
    const row = await db.modelRole.upsert({ where, update, create: { ...update, ...identity, id: newId() } });
    if (routes.length === 0) await requireModelsForLoops(db, identity.mind_id, role);
    return roleView(row);
  });

export const models: Feature<Deps> = {
  handlers: {
    async list_model_roles(input, { db, principal }) {
      const rows = await db.modelRole.findMany({
        where: { mind_id: principal.mindId, id: olderThan(input) },
        orderBy: { id: "desc" },
        take: input.limit + 1,
      });
      return toPage(rows, input, (row) => row.id, roleView);
    },
    put_model_role: putModelRole,
    delete_model_role: ({ role }, context) =>
      changeCatalog(context, async (db, changed) => {
        const { count } = await db.modelRole.deleteMany({ where: { mind_id: context.principal.mindId, role } });
        if (count === 0) throw notFound("model role");
        await requireModelsForLoops(db, context.principal.mindId, role as ModelRole);
        changed("model_role.deleted", { role });
        return { deleted: true as const };
      }),
  },
};
