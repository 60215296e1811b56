import type { ActObstacle } from "@loopgate/engine";
import { invalid, type ParsedInputOf, Refusal } from "@loopgate/spec";
import type { Principal } from "../../platform/access/principal";
import { actorOf } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import type { Db } from "../../platform/db/database";
import type { LockedLineage } from "../store/locked-lineage";
import type { LockedLoop } from "../store/locked-loop";
import type { OwnTransaction } from "../store/store";

/** Where a proposal stands with its replay. */
interface ReplayStanding {
  replay: "none" | "out_of_date" | "current";
  /** The regressions that are not `same`. */
  failing: string[];
}

interface Approval {
  context: { principal: Principal };
  lineage: LockedLineage;
  own: OwnTransaction;
  input: Pick<ParsedInputOf<"act">, "waive" | "note">;
}

/** By loop id, for those of these proposals that need a replay: an earlier revision of theirs was once approved. */
export async function replayStandings(db: Db, proposalIds: string[]): Promise<Map<string, ReplayStanding>> {
  if (proposalIds.length === 0) return new Map();
  const rows = await db.loop.findMany({
    where: { id: { in: proposalIds }, lineage: { loops: { some: { approved_at: { not: null } } } } },
    select: {
      id: true,
      lineage: { select: { regressions_version: true } },
      replay: { select: { regressions_version: true, failing: true } },
    },
  });
  return new Map(
    rows.map(({ id, lineage, replay }): [string, ReplayStanding] => {
      if (!replay) return [id, { replay: "none", failing: [] }];
      const isCurrent = replay.regressions_version === lineage.regressions_version;
      return [id, { replay: isCurrent ? "current" : "out_of_date", failing: replay.failing }];
    }),
  );
}

export function replayObstacle(
  standing: ReplayStanding | undefined,
): (ActObstacle & { code: `replay_${"required" | "failed"}` }) | null {
  if (standing?.replay === "none") {
    return { code: "replay_required", reason: "Replay this revision first, to see what it would do to past cases." };
  }
  if (standing?.replay === "out_of_date") {
    return { code: "replay_required", reason: "The regressions have changed since the last replay. Replay it again." };
  }
  if (!standing?.failing.length) return null;
  const { length } = standing.failing;
  const which = length === 1 ? "One regression does" : `${length} regressions do`;
  const reason = `${which} not replay the same. Revise the loop or, if that is meant, waive each with a note.`;
  return { code: "replay_failed", reason };
}

/** Refuses an approval that its replay does not allow, and records what the approval waives. */
export async function requireReplay({ context, lineage, own, input }: Approval, loop: LockedLoop): Promise<void> {
  const { waive = [], note = "" } = input;
  if (waive.length > 0 && note.trim() === "") {
    throw invalid([{ path: "note", message: "To waive a regression, say in a note why the change is meant." }]);
  }
  const standing = (await replayStandings(own.db, [loop.id])).get(loop.id);
  const named = new Set(waive);
  const failing = standing?.failing.filter((id) => !named.has(id)) ?? [];
  const obstacle = replayObstacle(standing && { ...standing, failing });
  if (obstacle?.code === "replay_required") throw new Refusal(obstacle.code, `${obstacle.reason} Use loop_replay.`);
  await checkWaivable(own.db, lineage, waive);
  if (obstacle) throw new Refusal(obstacle.code, obstacle.reason, { regression_ids: failing });
  if (!standing?.failing.length) return;

  const by = actorOf(context.principal);
  const waived = { regression_ids: standing.failing, note };
  const waiver = { ...waived, by, at: toInstant(lineage.now) };
  await own.db.replay.updateMany({ where: { loop_id: loop.id }, data: { waiver } });
  lineage.record({ type: "regression.waived", actor: by, loop_id: loop.id, data: { name: loop.name, ...waived } });
}

async function checkWaivable(db: Db, lineage: LockedLineage, waive: string[]): Promise<void> {
  if (waive.length === 0) return;
  const rows = await db.regression.findMany({ where: { lineage_id: lineage.id }, select: { id: true } });
  const known = new Set(rows.map(({ id }) => id));
  const message = "This loop has no such regression. Give a regression_id from the replay.";
  const problems = waive.flatMap((id, index) => (known.has(id) ? [] : { path: `waive[${index}]`, message }));
  if (problems.length > 0) throw invalid(problems);
}
