import { MissingSteps } from "@loopgate/engine";
import { notFound, OverQuota } from "@loopgate/spec";
import type { Logger } from "pino";
import type { Catalogs } from "../../catalog/actions/catalogs";
import type { Clock } from "../../platform/clock";
import { isId } from "../../platform/db/ids";
import { isOutage } from "../../platform/db/outage";
import type { Database, Transaction } from "../../platform/db/transaction";
import { transact } from "../../platform/db/transaction";
import type { Metrics } from "../../platform/metrics";
import type { Signals } from "../../platform/signals/signals";
import type { Threads } from "../../platform/threads/task";
import { Batches } from "./batches";
import { CardPlaces } from "./card-places";
import type { Change } from "./change";
import { runChanges } from "./change";
import { Contention } from "./contention";
import type { Scope } from "./load";
import { isLockTimeout, lockIfFree, queueForLock } from "./lock";
import type { LockedLineage } from "./locked-lineage";
import { isWrongAssumption } from "./locked-mandate";
import { Programs } from "./programs";
import { RecentCases } from "./recent-cases";
import { countMeasured } from "./samples";
import type { WorkspaceDeps } from "./workspace";
import { StaleCatalogs, Workspace } from "./workspace";
import type { CallMaker } from "./writes";

interface StoreDeps extends Database {
  clock: Clock;
  signals: Signals;
  catalogs: Catalogs;
  calls: CallMaker;
  log: Logger;
  metrics: Metrics;
  threads: Threads;
}

/** For a change that has its transaction to itself. */
export interface OwnTransaction extends Transaction, Pick<Workspace, "load" | "save"> {}

const TRIES = 5;

const HEAVY_BYTES = 64 * 1024;

/**
 * The one way to change a lineage's loops, cases and cards. Each change holds the lineage's row lock, which is what
 * makes admission, budgets and the gate safe across processes. Changes that arrive together share a commit.
 */
export class Store {
  readonly programs = new Programs();
  readonly recentCases = new RecentCases();
  readonly cardPlaces = new CardPlaces();
  private readonly contention = new Contention();
  private readonly workspaceDeps: WorkspaceDeps;
  private readonly batches = new Batches<Change>({ atOnce: { light: 4, heavy: 1, stalled: 1 }, size: 250 }, (batch) =>
    this.settle(batch, TRIES, true),
  );

  constructor(private readonly deps: StoreDeps) {
    this.workspaceDeps = { ...deps, programs: this.programs, recentCases: this.recentCases };
  }

  /**
   * Resolves once the change is durable. `run` works in memory, and may be run again from a fresh load. Whatever it
   * throws, a Refusal too, undoes all that it did.
   */
  change<Result>(scope: Scope, run: (lineage: LockedLineage) => Result): Promise<Result> {
    return this.enqueue(scope, false, run);
  }

  /** The same for a rare change that needs queries of its own. */
  changeAlone<Result>(
    scope: Scope,
    run: (lineage: LockedLineage, own: OwnTransaction) => Promise<Result>,
  ): Promise<Result> {
    return this.enqueue(scope, true, (lineage, tx, workspace) =>
      run(lineage, {
        ...tx,
        save: () => workspace.save(),
        async load(scopes) {
          await workspace.load(scopes.map((more) => ({ steps: scope.steps, ...more })));
          if (scopes.some((more) => workspace.leftOut(more) === "too_large")) throw new OverQuota();
        },
      }),
    );
  }

  private enqueue<Result>(scope: Scope, alone: boolean, run: Change["run"]): Promise<Result> {
    if (!isId(scope.lineageId)) return Promise.reject(notFound("lineage"));
    return new Promise((resolve, reject) => {
      const pace = scope.drains || (scope.bytes ?? 0) > HEAVY_BYTES ? "heavy" : "light";
      this.batches.add({
        key: scope.lineageId,
        alone,
        pace,
        scope,
        run,
        resolve: resolve as Change["resolve"],
        reject,
      });
    });
  }

  /** Gives the changes that must wait for a later batch. */
  private async settle(batch: Change[], triesLeft = TRIES, mayGrow = false): Promise<Change[]> {
    try {
      return await this.contention.withPatience(batch, (waitMs) => this.commit(batch, waitMs, mayGrow));
    } catch (error) {
      if (error instanceof StaleCatalogs && triesLeft > 0) {
        await Promise.allSettled(error.mindIds.map((mindId) => this.deps.catalogs.current(mindId)));
        return this.settle(batch, triesLeft - 1);
      }
      if (isWrongAssumption(error) && triesLeft > 0) return this.settle(batch, triesLeft - 1);
      if (isLockTimeout(error)) return this.contention.lockedOut(batch);
      if (error instanceof MissingSteps && batch.length === 1) return batch;
      // After an outage nobody knows whether it committed. Any other failure is one change's, and must not be the others'.
      if (batch.length > 1 && !isOutage(error)) return this.settleInHalves(batch);
      for (const change of batch) change.reject(error);
      return [];
    }
  }

  private async settleInHalves(batch: Change[]): Promise<Change[]> {
    const middle = Math.ceil(batch.length / 2);
    const waiting = await this.settle(batch.slice(0, middle));
    // A lineage's changes keep their order.
    const mustWait = ({ key }: Change): boolean => waiting.some((earlier) => earlier.key === key);
    const [later, rest] = [
      batch.slice(middle).filter(mustWait),
      batch.slice(middle).filter((change) => !mustWait(change)),
    ];
    return [...waiting, ...later, ...(rest.length > 0 ? await this.settle(rest) : [])];
  }

  /** A batch that `mayGrow` takes in the changes that arrive while it waits for its lock. */
  private async commit(batch: Change[], waitMs: number | undefined, mayGrow: boolean): Promise<Change[]> {
    let tried: Workspace | undefined;
    const work = async (tx: Transaction): Promise<Change[]> => {
      const workspace = new Workspace(tx.sql, this.workspaceDeps);
      tried = workspace;
      const keys = new Set(batch.map(({ key }) => key));
      const locking = waitMs ? queueForLock(tx.sql, batch[0]?.key ?? "", waitMs) : lockIfFree(tx.sql, keys);
      // Prisma does not keep the order of statements that are sent together.
      if (waitMs || batch[0]?.alone) await locking;
      if (waitMs && mayGrow) this.batches.topUp(batch);
      const [lockedIds] = await Promise.all([locking, workspace.load(batch.map(({ scope }) => scope))]);
      const locked = new Set(lockedIds);
      const isOurs = ({ key }: Change): boolean => locked.has(key) || !workspace.lineages.has(key);
      const left = await runChanges(batch.filter(isOurs), workspace, tx);
      tx.endWith(workspace.save());
      tx.afterCommit(() => this.committed(workspace, locked));
      return [...left, ...this.contention.lockedOut(batch.filter((change) => !isOurs(change)))];
    };
    return transact(this.deps, work, { pipelined: !batch[0]?.alone }).catch((error: unknown) => {
      for (const undo of tried?.afterFailure ?? []) undo();
      for (const change of isWrongAssumption(error) ? batch : []) {
        const windows = tried?.lineages.get(change.key)?.mandate?.assumedWindows;
        if (windows?.length) change.scope = { ...change.scope, windows };
      }
      throw error;
    });
  }

  private committed({ lineages, afterCommit, topics, measured }: Workspace, locked: Set<string>): void {
    const { metrics, signals, log } = this.deps;
    for (const lineage of lineages.values()) {
      if (!locked.has(lineage.id)) continue;
      for (const stored of lineage.cases.values()) this.recentCases.note(stored);
      for (const card of lineage.cards.values()) this.cardPlaces.note(card);
    }
    for (const part of measured) afterCommit.push(() => countMeasured(metrics, part));
    for (const topic of topics) afterCommit.push(() => signals.publish(topic));
    // The next batch sends its load first, so that Postgres works on it meanwhile.
    setImmediate(() => {
      for (const effect of afterCommit) {
        try {
          effect();
        } catch (error) {
          log.error({ err: error }, "an effect of a commit failed");
        }
      }
    });
  }
}
