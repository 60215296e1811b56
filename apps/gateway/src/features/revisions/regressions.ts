import { recordingOf } from "@loopgate/engine";
import {
  type Actor,
  type CaseStatus,
  invalid,
  isOpen,
  notFound,
  Refusal,
  type RegressionView,
  type Rollout,
  stringifyJson,
} from "@loopgate/spec";
import { actorOf, requireOwner } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { Regression } from "../../platform/db/generated/client";
import { idOf, newId, optionalIdOf } from "../../platform/db/ids";
import { olderThan, toPage } from "../../platform/db/paging";
import { readCase } from "../../runtime/cases/read";
import { findProgram } from "../../runtime/store/find-program";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import type { Context, Handler } from "./deps";

type Row = Omit<Regression, "recording">;

const omit = { recording: true } as const;

export const pinRegression: Handler<"pin_regression"> = async ({ loop_id, case_id, name }, context) => {
  const { lineageId } = await findProgram(context, loop_id);
  const { state, loopId } = await readCase(context, case_id);
  const ran = await findProgram(context, loopId);
  return context.store.changeAlone({ lineageId }, async (lineage, { db }) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    if (ran.lineageId !== lineageId) {
      throw invalid([{ path: "case_id", message: `This case is another workflow's. Pin it on loop ${loopId}.` }]);
    }
    if (isOpen(state.status)) throw new Refusal("case_open", "This case is still open. Pin it once it has ended.");
    const pinned = await db.regression.findFirst({ where: { lineage_id: lineageId, case_id }, omit });
    if (pinned) {
      context.foundExisting();
      return regressionView(pinned);
    }
    const row = await db.regression.create({
      data: {
        id: newId(),
        lineage_id: lineageId,
        loop_id: loopId,
        case_id,
        name: name ?? `Case of ${toInstant(state.startedAt)}`,
        status: state.status,
        rollout: state.rollout,
        recording: stringifyJson(recordingOf(ran.program, state)),
        pinned_by: actorOf(context.principal),
        pinned_at: new Date(lineage.now),
      },
      omit,
    });
    await noteChange(context, lineage, db, { type: "regression.pinned", loop_id, row });
    return regressionView(row);
  });
};

export const listRegressions: Handler<"list_regressions"> = async (input, context) => {
  const { lineageId } = await findProgram(context, input.loop_id);
  const rows = await context.db.regression.findMany({
    where: { lineage_id: lineageId, case_id: optionalIdOf("case", input.case_id), id: olderThan(input) },
    omit,
    orderBy: { id: "desc" },
    take: input.limit + 1,
  });
  return toPage(rows, input, (row) => row.id, regressionView);
};

export const deleteRegression: Handler<"delete_regression"> = async ({ loop_id, regression_id }, context) => {
  const { lineageId } = await findProgram(context, loop_id);
  const where = { id: idOf("regression", regression_id), lineage_id: lineageId };
  return context.store.changeAlone({ lineageId }, async (lineage, { db }) => {
    requireOwner(context.principal, lineage.ownerId, "loop");
    const row = await db.regression.findFirst({ where, omit });
    if (!row) throw notFound("regression");
    await db.regression.deleteMany({ where });
    await noteChange(context, lineage, db, { type: "regression.deleted", loop_id, row });
    return { deleted: true };
  });
};

/** Makes every replay so far out of date, also one that is under way. */
async function noteChange(
  { principal }: Context,
  lineage: LockedLineage,
  db: Db,
  { type, loop_id, row }: { type: string; loop_id: string; row: Row },
): Promise<void> {
  await db.lineage.updateMany({ where: { id: lineage.id }, data: { regressions_version: { increment: 1 } } });
  const data = { regression_id: row.id, name: row.name };
  lineage.record({ type, actor: actorOf(principal), loop_id, case_id: row.case_id, data });
}

function regressionView(row: Row): RegressionView {
  return {
    regression_id: row.id,
    name: row.name,
    lineage_id: row.lineage_id,
    loop_id: row.loop_id,
    case_id: row.case_id,
    status: row.status as CaseStatus,
    rollout: row.rollout as Rollout,
    pinned_by: row.pinned_by as Actor,
    pinned_at: toInstant(row.pinned_at),
  };
}
