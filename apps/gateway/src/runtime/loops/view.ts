import { obstacleToAct, passRate } from "@loopgate/engine";
import type { Page } from "@loopgate/spec";
import {
  type Actor,
  type LoopStatus,
  type LoopView,
  lifecycleActs,
  type Mandate,
  notFound,
  type Problem,
  type Rollout,
  type Spec,
  scheduleOf,
  summarize,
  toUsd,
} from "@loopgate/spec";
import type { Catalogs } from "../../catalog/actions/catalogs";
import { owns, type Principal } from "../../platform/access/principal";
import type { Clock } from "../../platform/clock";
import { toInstant } from "../../platform/clock";
import type { Prisma } from "../../platform/db/generated/client";
import { idOf } from "../../platform/db/ids";
import type { PageDeps } from "../../platform/db/large-rows";
import { readNewest, wholeRow } from "../../platform/db/large-rows";
import type { PageRequest } from "../../platform/db/paging";
import type { Database } from "../../platform/db/transaction";
import type { Site } from "../../platform/site";
import { storedMandateOf } from "../store/stored-mandate";
import { changedActions } from "./changed-actions";
import { type Figures, figuresOf } from "./figures";
import { replayObstacle, replayStandings } from "./replay-requirement";

const withOwner = {
  lineage: { select: { mandate: true, owner: { select: { id: true, email: true, name: true } } } },
} as const;
type Row = Prisma.LoopGetPayload<{ include: typeof withOwner }>;

export interface LoopViewDeps extends Database {
  principal: Principal;
  catalogs: Catalogs;
  clock: Clock;
  settings: Site;
}

const NEXT_RUNS = 5;

export async function loopView(context: LoopViewDeps, loopId: string): Promise<LoopView> {
  const where = { id: idOf("loop", loopId), mind_id: context.principal.mindId };
  const [view] = await loopViews(context, await context.db.loop.findMany({ where, include: withOwner }));
  if (!view) throw notFound("loop");
  return view;
}

/** A page of the loops that match, newest first. */
export function readLoops(
  context: LoopViewDeps & PageDeps,
  request: PageRequest,
  where: Prisma.LoopWhereInput,
  room?: number,
): Promise<Page<LoopView>> {
  const { db } = context;
  const load = async (query: { where: Prisma.LoopWhereInput }): Promise<LoopView[]> =>
    loopViews(context, await db.loop.findMany({ ...query, include: withOwner }));
  return readNewest(context, request, db.loop, { bytes: wholeRow("loops"), where, load }, room);
}

async function loopViews(context: LoopViewDeps, rows: Row[]): Promise<LoopView[]> {
  if (rows.length === 0) return [];
  const { principal, settings, clock } = context;
  const catalog = await context.catalogs.current(principal.mindId);
  const figures = await figuresOf(
    context,
    rows.map((row) => row.id),
  );
  const revisions = rows.filter((row) => row.status === "proposed" && row.version > 1).map((row) => row.id);
  const standings = await replayStandings(context.db, revisions);
  return rows.map((row) => {
    const { spent_today, ...counts } = figures[row.id] as Figures;
    const { owner } = row.lineage;
    const spec = row.spec as unknown as Spec;
    const proposer = row.proposer as Actor;
    const state = {
      status: row.status as LoopStatus,
      rollout: row.rollout as Rollout,
      scores: row.scores as boolean[],
    };
    return {
      loop_id: row.id,
      lineage_id: row.lineage_id,
      name: row.name,
      description: row.description,
      version: row.version,
      status: state.status,
      rollout: state.rollout,
      owner: owner.email,
      owner_id: owner.id,
      owner_name: owner.name,
      proposed_by: proposer.name,
      proposer,
      spec,
      suggested_mandate: row.suggested_mandate as Mandate | null,
      summary: summarize(spec, catalog, storedMandateOf(row.lineage)?.terms),
      warnings: row.warnings as Problem[],
      next_runs: nextRuns(row, spec, clock.now()),
      ...counts,
      consecutive_failures: row.failures,
      backoff_until: toInstant(row.backoff_until),
      paused_reason: row.paused_reason,
      changed_actions:
        row.paused_reason === "action_changed"
          ? changedActions(spec, row.approved_targets as Record<string, string>, catalog)
          : [],
      quality: { pass_rate: passRate(state.scores), scored: state.scores.length },
      spend_today_usd: toUsd(spent_today),
      blocked_acts: blockedActs(
        principal,
        owner,
        (act) =>
          obstacleToAct(act, state, spec, counts.open_cases) ??
          (act === "loop_approve" ? replayObstacle(standings.get(row.id)) : null),
      ),
      portal_url: `${settings.publicUrl}/loops/${row.id}`,
      created_at: toInstant(row.created_at),
      approved_at: toInstant(row.approved_at),
    };
  });
}

function nextRuns(row: Row, spec: Spec, now: number): string[] {
  if (row.status !== "proposed" && row.status !== "approved") return [];
  const runs: string[] = [];
  try {
    const schedule = scheduleOf(spec.trigger, row.approved_at?.getTime() ?? now);
    let at = row.next_slot_at?.getTime() ?? (row.status === "proposed" ? schedule?.first() : null);
    for (; typeof at === "number" && runs.length < NEXT_RUNS; at = schedule?.after(at)) runs.push(toInstant(at));
  } catch {
    // A broken schedule pauses its own loop at the next slot, and must not take a whole list down before that.
  }
  return runs;
}

type Blocked = LoopView["blocked_acts"];

function blockedActs(
  principal: Principal,
  owner: Row["lineage"]["owner"],
  obstacle: (act: keyof Blocked) => Blocked[keyof Blocked] | null,
): Blocked {
  const forbidden = !principal.grants.includes("manage_loops")
    ? { code: "missing_grant", reason: "This needs the grant manage_loops." }
    : owns(principal, owner.id)
      ? null
      : { code: "not_yours", reason: `Only ${owner.name} or an admin can do this.` };
  return Object.fromEntries(lifecycleActs.map((act) => [act, forbidden ?? obstacle(act)]).filter(([, why]) => why));
}
