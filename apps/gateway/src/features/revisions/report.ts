import { type PastCase, probe, replay, type Setting, verdictOf, withSample } from "@loopgate/engine";
import type { ReplayedCase, ReplayedRegression, ReplayView } from "@loopgate/spec";
import { requestCosts } from "@loopgate/spec";
import { quotaOf } from "../../platform/threads/task";
import { findProgram } from "../../runtime/store/find-program";
import { storedMandateOf } from "../../runtime/store/stored-mandate";
import { baseIdOf, type Revision } from "./base";
import type { Context } from "./deps";
import { lastEndedCases, pinnedCases } from "./recordings";

export type Report = Pick<ReplayView, "verdict" | "untested" | "probes" | "regressions" | "history">;

/** Loads what a replay needs, a case at a time. The work is in `replay` and `probe`, which take and give plain data. */
export async function makeReport(context: Context, loop: Revision): Promise<Report> {
  const setting = await settingOf(context, loop);
  const quota = quotaOf(context, requestCosts.replay);
  const visited = new Set<string>();
  let samples: PastCase[] = [];
  const replayOne = (past: PastCase): ReplayedCase => {
    const replayed = quota.run(() => replay(loop.program, past, setting));
    for (const id of replayed.visited) visited.add(id);
    samples = withSample(samples, past);

    return replayed.report;
  };

  const regressions: ReplayedRegression[] = [];
  for await (const { id, name, ...past } of pinnedCases(context, loop.lineageId, quota)) {
    regressions.push({ regression_id: id, name, ...replayOne(past) });
  }
  const history: ReplayedCase[] = [];
  for await (const past of lastEndedCases(context, loop.lineageId, quota)) history.push(replayOne(past));

  const baseId = await baseIdOf(context, loop);
  const base = baseId === null ? undefined : await findProgram(context, baseId);
  const probed = base && quota.run(() => probe(base.program, loop.program, samples, setting));
  return {
    ...verdictOf([...regressions, ...history], visited, probed),
    probes: probed?.probes ?? [],
    regressions: regressions.sort((a, b) => Number(a.verdict === "same") - Number(b.verdict === "same")),
    history,
  };
}

async function settingOf({ catalogs, db }: Context, { mindId, lineageId }: Revision): Promise<Setting> {
  const { actions, connections, models } = await catalogs.current(mindId);
  const kinds = new Map([...connections].map(([name, { kind }]) => [name, { kind }]));
  const lineage = await db.lineage.findUniqueOrThrow({ where: { id: lineageId }, select: { mandate: true } });
  return { catalog: { actions, connections: kinds, models }, mandate: storedMandateOf(lineage)?.terms };
}

/** A report as it was stored. One from before probes cannot vouch for what its cases did not show. */
export function reportOf(stored: Pick<Report, "regressions" | "history"> & Partial<Report>): Report {
  const differs = [...stored.regressions, ...stored.history].some(({ verdict }) => verdict !== "same");
  const untested = ["This replay was made by an earlier release, which tried no probes. Replay it again."];
  return { verdict: differs ? "differs" : "untested", untested, probes: [], ...stored };
}
