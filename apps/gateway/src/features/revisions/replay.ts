import { type Actor, parseJson, type ReplayView, stringifyJson } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Replay } from "../../platform/db/generated/client";
import { findProgram } from "../../runtime/store/find-program";
import type { StoredProgram } from "../../runtime/store/programs";
import type { Context, Handler } from "./deps";
import { makeReport, type Report, reportOf } from "./report";

/** It takes no lock while it runs. A regression that is pinned or deleted meanwhile leaves it out of date. */
export const replayLoop: Handler<"act"> = async ({ item_id }, context) => {
  const loop = await findProgram(context, item_id);
  const regressions_version = await regressionsVersion(context, loop.lineageId);
  const report = await makeReport(context, loop);
  const actor = actorOf(context.principal);
  const result = {
    id: context.creationId,
    regressions_version,
    failing: report.regressions.filter(({ verdict }) => verdict !== "same").map((entry) => entry.regression_id),
    report: stringifyJson(report),
    replayed_by: actor,
    replayed_at: new Date(context.clock.now()),
  };
  const waiver = await context.store.changeAlone({ lineageId: loop.lineageId }, async (lineage, { db }) => {
    const where = { loop_id: loop.id };
    const stored = await db.replay.findUnique({ where, select: { regressions_version: true, waiver: true } });
    if (!stored) await db.replay.createMany({ data: { ...where, ...result } });
    // A slow replay must not put a later, quicker one out of date.
    else if (stored.regressions_version <= regressions_version) await db.replay.updateMany({ where, data: result });
    const counts = { regressions: report.regressions.length, failing: result.failing.length };
    lineage.record({
      type: "loop.replayed",
      actor,
      ...where,
      data: { name: loop.name, verdict: report.verdict, ...counts },
    });
    return stored?.waiver ?? null;
  });
  return { replay: await replayView(context, loop, { ...result, waiver }, report) };
};

export const getReplay: Handler<"get_replay"> = async ({ loop_id }, context) => {
  const loop = await findProgram(context, loop_id);
  const row = await context.db.replay.findUnique({ where: { loop_id } });
  return { replay: row && (await replayView(context, loop, row, reportOf(parseJson<Report>(row.report)))) };
};

async function regressionsVersion({ db }: Context, id: string): Promise<number> {
  const lineage = await db.lineage.findUniqueOrThrow({ where: { id }, select: { regressions_version: true } });
  return lineage.regressions_version;
}

async function replayView(
  context: Context,
  loop: StoredProgram,
  row: Omit<Replay, "loop_id">,
  report: Report,
): Promise<ReplayView> {
  return {
    replay_id: row.id,
    loop_id: loop.id,
    ...report,
    passed: row.failing.length === 0,
    current: row.regressions_version === (await regressionsVersion(context, loop.lineageId)),
    replayed_by: row.replayed_by as Actor,
    replayed_at: toInstant(row.replayed_at),
    waiver: row.waiver as ReplayView["waiver"],
  };
}
