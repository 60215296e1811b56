import { notFound, Refusal } from "@loopgate/spec";
import type { Services } from "../../main/services";
import type { Db } from "../../platform/db/database";
import { isId } from "../../platform/db/ids";
import { isOutage } from "../../platform/db/outage";
import { topics } from "../../platform/signals/signals";
import { Batches, type Job } from "./batches";
import { CardPlaces } from "./card-places";
import type { Scope } from "./load";
import type { LockedLineage } from "./locked-lineage";
import { Programs } from "./programs";
import { RecentCases } from "./recent-cases";
import { pipelinedSession, prismaSession, type Session } from "./sessions";
import { type Caches, StaleCatalogs, Transaction } from "./workspace";

type Needs = Pick<Services, "pool" | "db" | "clock" | "signals" | "catalogs" | "log" | "metrics">;

/** For a change that has its transaction to itself. */
export interface OwnTransaction extends Pick<Transaction, "load" | "save"> {
  db: Db;
}

interface Change extends Job {
  scope: Scope;
  run(lineage: LockedLineage, own: OwnTransaction): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const CATALOG_TRIES = 5;

/**
 * The one way to change a lineage's loops, cases and cards. Each change holds the lineage's row lock, which is what
 * makes admission, budgets and the gate safe across processes. Changes that arrive together share a commit.
 */
export class Store {
  readonly programs = new Programs();
  readonly recentCases = new RecentCases();
  readonly cardPlaces = new CardPlaces();
  private readonly caches: Caches;
  private readonly batches = new Batches<Change>({ atOnce: 4, size: 250 }, (batch) => this.settle(batch));

  constructor(private readonly needs: Needs) {
    this.caches = { programs: this.programs, catalogs: needs.catalogs, recentCases: this.recentCases };
  }

  /**
   * Resolves once the change is durable. `run` works in memory, and may be run again from a fresh load. If it throws a
   * Refusal, what it had changed before is still committed: refuse first.
   */
  change<Result>(scope: Scope, run: (lineage: LockedLineage) => Result): Promise<Result> {
    return this.enqueue(scope, false, run);
  }

  /** The same for a rare change that needs queries of its own. Whatever it throws undoes it all. */
  changeAlone<Result>(
    scope: Scope,
    run: (lineage: LockedLineage, own: OwnTransaction) => Promise<Result>,
  ): Promise<Result> {
    return this.enqueue(scope, true, run);
  }

  private enqueue<Result>(scope: Scope, alone: boolean, run: Change["run"]): Promise<Result> {
    if (!isId(scope.lineageId)) return Promise.reject(notFound("lineage"));
    return new Promise((resolve, reject) => {
      this.batches.add({ key: scope.lineageId, alone, scope, run, resolve: resolve as Change["resolve"], reject });
    });
  }

  private async settle(batch: Change[], triesLeft = CATALOG_TRIES): Promise<void> {
    try {
      await this.commit(batch);
    } catch (error) {
      if (error instanceof StaleCatalogs && triesLeft > 0) {
        await Promise.allSettled(error.mindIds.map((mindId) => this.needs.catalogs.current(mindId)));
        return this.settle(batch, triesLeft - 1);
      }
      // After an outage nobody knows whether it committed. Any other failure is one change's, and must not be the others'.
      if (batch.length === 1 || isOutage(error)) for (const change of batch) change.reject(error);
      else for (const change of batch) await this.settle([change]);
    }
  }

  private async commit(batch: Change[]): Promise<void> {
    const { pool, db, clock } = this.needs;
    const lineageIds = new Set(batch.map(({ key }) => key));
    let transaction: Transaction | undefined;
    const work = async (session: Session): Promise<void> => {
      transaction = new Transaction(session.sql, this.caches, clock);
      await Promise.all([session.locked, transaction.load(batch.map(({ scope }) => scope))]);
      for (const change of batch) await this.apply(change, transaction, session.db ?? db);
      await Promise.all([transaction.save(), session.commit()]);
    };
    try {
      await (batch[0]?.alone ? prismaSession(db, lineageIds, work) : pipelinedSession(pool, lineageIds, work));
    } catch (error) {
      for (const undo of transaction?.afterFailure ?? []) undo();
      throw error;
    }
    if (transaction) this.committed(transaction);
  }

  private async apply(change: Change, transaction: Transaction, db: Db): Promise<void> {
    try {
      const lineage = transaction.lineages.get(change.key);
      if (!lineage) throw notFound("lineage");
      const result = await change.run(lineage, {
        db,
        load: (scopes) => transaction.load(scopes),
        save: () => transaction.save(),
      });
      transaction.afterCommit.push(() => change.resolve(result));
    } catch (error) {
      if (change.alone || !(error instanceof Refusal)) throw error;
      transaction.afterCommit.push(() => change.reject(error));
    }
  }

  private committed({ lineages, afterCommit, mindsWithEvents, measured }: Transaction): void {
    for (const part of measured) afterCommit.push(() => this.needs.metrics.count(part));
    for (const lineage of lineages.values()) {
      for (const stored of lineage.cases.values()) this.recentCases.note(stored);
      for (const card of lineage.cards.values()) this.cardPlaces.note(card);
    }
    for (const mindId of mindsWithEvents) afterCommit.push(() => this.needs.signals.publish(topics.mind(mindId)));
    for (const effect of afterCommit) {
      try {
        effect();
      } catch (error) {
        // Thrown on, it would have a committed batch run again.
        this.needs.log.error({ err: error }, "an effect of a commit failed");
      }
    }
  }
}
