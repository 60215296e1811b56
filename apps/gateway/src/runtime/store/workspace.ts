import { Quota } from "@loopgate/spec";
import type { MindCatalog } from "../../catalog/actions/mind-catalog";
import { type Clock, toInstant } from "../../platform/clock";
import type { Sql } from "../../platform/db/sql";
import type { Threads } from "../../platform/threads/task";
import { addTopics } from "./announce";
import { cardOf } from "./card";
import { type LoadedLineage, load, type Scope } from "./load";
import type { LoadedCase } from "./load-cases";
import { loadSteps, partialCaseOf } from "./load-cases";
import { LockedLineage } from "./locked-lineage";
import { lockedLoopOf } from "./locked-loop";
import type { Programs } from "./programs";
import type { RecentCases } from "./recent-cases";
import { type Measured, measure } from "./samples";
import { save } from "./save";
import type { CallMaker } from "./writes";
import { type Work, Writes } from "./writes";

export interface WorkspaceDeps {
  clock: Clock;
  calls: CallMaker;
  threads: Threads;
  programs: Programs;
  catalogs: { cached(mindId: string, version: number, askedAt: number): MindCatalog | undefined };
  recentCases: RecentCases;
}

/** Loading a catalog takes a connection of its own, so it is done between two tries of the transaction. */
export class StaleCatalogs extends Error {
  constructor(readonly mindIds: string[]) {
    super("A Mind's actions kept changing. Try again.");
  }
}

/** What one transaction has loaded of the lineages that it has locked, and has changed in memory. */
export class Workspace implements Work {
  writeCount = 0;
  readonly afterCommit: (() => void)[] = [];
  readonly afterFailure: (() => void)[] = [];
  readonly lineages = new Map<string, LockedLineage>();
  readonly topics = new Set<string>();
  readonly measured: Measured[] = [];
  quota = new Quota(0);
  private readonly casesLeftOut = new Map<string, LoadedCase["left_out"]>();
  private writes = new Writes();
  private lockedAt: number | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly deps: WorkspaceDeps,
  ) {}

  get now(): number {
    this.lockedAt ??= this.deps.clock.now();
    return this.lockedAt;
  }

  get calls(): CallMaker {
    return this.deps.calls;
  }

  write(): Writes {
    this.writeCount += 1;
    return this.writes;
  }

  renewQuota(): void {
    this.quota = new Quota(this.deps.threads.limits.cost);
  }

  metered<Result>(work: () => Result): Result {
    return new Quota(this.deps.threads.limits.cost).run(work);
  }

  /** Why a case that the scope names was not loaded, if one was not. */
  leftOut({ caseIds = [] }: Scope): LoadedCase["left_out"] {
    const reasons = caseIds.map((id) => this.casesLeftOut.get(id));
    return reasons.includes("too_large") ? "too_large" : (reasons.find(Boolean) ?? null);
  }

  /** Adds to what is in memory, as far as one batch's bytes allow. Nothing that is there already is replaced. */
  async load(scopes: readonly Scope[]): Promise<void> {
    const remembered = new Map(
      scopes.flatMap((scope) => scope.caseIds ?? []).map((id) => [id, this.deps.recentCases.get(id)]),
    );
    const wanted = Array.from(remembered, ([id, stored]) => ({ id, version: stored?.version }));
    const askedAt = performance.now();
    const { bytes } = this.deps.threads.limits;
    const asking = scopes.filter((scope) => scope.steps);
    const { lineages, cases, cards } = await load(this.sql, scopes, wanted, toInstant(this.deps.clock.now()), bytes);
    await this.addLineages(
      (lineages ?? []).filter((row) => !this.lineages.has(row.id)),
      askedAt,
    );
    for (const row of cases ?? []) {
      const lineage = this.lineages.get(row.lineage_id);
      if (!lineage || lineage.cases.has(row.id)) continue;
      let stored = row.stored ? partialCaseOf(row.stored) : remembered.get(row.id);
      const wantedSteps = asking.flatMap((scope) => scope.steps?.[row.id] ?? []);
      if (stored && !row.left_out && wantedSteps.length > 0)
        stored = await loadSteps(this.sql, stored, wantedSteps, bytes);
      this.casesLeftOut.set(row.id, row.left_out ?? (stored ? null : "too_large"));
      if (!stored || row.left_out) continue;
      lineage.cases.set(row.id, stored);
      for (const card of (row.cards ?? []).map(cardOf)) lineage.cards.set(card.id, card);
    }
    for (const row of cards ?? []) {
      const card = cardOf(row.card);
      const known = this.lineages.get(row.lineage_id)?.cards;
      if (known && !known.has(card.id)) known.set(card.id, card);
    }
  }

  /** Sends the pending writes. They are durable only after the commit. */
  async save(): Promise<void> {
    const { writes } = this;
    this.writes = new Writes();
    addTopics(this.topics, writes, this.now);
    const measured = measure(writes);
    this.measured.push(measured);
    await save(this.sql, writes, measured.samples);
  }

  private async addLineages(rows: LoadedLineage[], askedAt: number): Promise<void> {
    const loopIds = rows.flatMap((row) => row.loops ?? []).map((loop) => loop.id);
    const programs = await this.deps.programs.find(this.sql, loopIds);
    const stale = new Set<string>();
    for (const row of rows) {
      const catalog = this.deps.catalogs.cached(row.mind_id, row.catalog_version, askedAt);
      const loops = (row.loops ?? []).flatMap((loop) => {
        const stored = programs.get(loop.id);
        return stored ? lockedLoopOf(loop, stored) : [];
      });
      if (catalog) this.lineages.set(row.id, new LockedLineage(row, loops, catalog, this));
      else stale.add(row.mind_id);
    }
    if (stale.size > 0) throw new StaleCatalogs([...stale]);
  }
}
