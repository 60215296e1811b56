import type { Background } from "../background";
import type { Database } from "../db/transaction";
import type { Threads } from "../threads/task";
import { within } from "../within";
import { Dispatcher } from "./dispatcher";
import type { Duty } from "./duty";
import { Heartbeat, isAnyWorkerConsuming } from "./heartbeat";
import type { DueItem, JobKind } from "./job-kind";
import { LOOK_EVERY_MS } from "./job-kind";
import { JobRunner } from "./job-runner";
import type { JobQueue } from "./queue";
import type { SweeperDeps } from "./sweeper";
import { Sweeper } from "./sweeper";

const READINESS_MS = 2000;

export interface WorkerDeps extends Database, SweeperDeps {
  queue: JobQueue;
  background: Background;
  threads: Threads;
  settings: { role: "all" | "api" | "worker" };
}

/** The background work of one process: it takes jobs, does duties, and dispatches if it is the one that should. */
export class Worker<Deps extends WorkerDeps> {
  private readonly runners: Map<string, JobRunner<Deps>>;
  private readonly dispatchers: Sweeper<Deps>[];
  private readonly duties: Sweeper<Deps>[];
  private readonly heartbeat: Heartbeat;
  private readonly beater: Sweeper<Deps>;

  constructor(
    { jobs, duties }: { jobs: JobKind<Deps>[]; duties: Duty<Deps>[] },
    private readonly deps: Deps,
  ) {
    this.runners = new Map(jobs.map((kind) => [kind.name, new JobRunner(kind, deps)]));
    this.dispatchers = jobs.map((kind) => new Sweeper(this.dispatching(kind), deps));
    this.duties = duties.map((duty) => new Sweeper(duty, deps));
    this.heartbeat = new Heartbeat({
      isConsuming: () => this.isConsuming(),
      beginDispatching: () => void Promise.all(this.dispatchers.map((dispatcher) => dispatcher.run())),
    });
    this.beater = new Sweeper(this.heartbeat, deps);
  }

  async start(): Promise<void> {
    if (this.deps.settings.role !== "api") await this.deps.queue.consume((name, items) => this.runJob(name, items));
    await this.beater.run();
    void Promise.all(this.sweepers.map((sweeper) => sweeper.run())).then(() => this.beater.run());
  }

  async sweep(): Promise<void> {
    for (const runner of this.runners.values()) await runner.runAllDue();
    for (const sweeper of [...this.duties, this.beater]) await sweeper.run();
  }

  /** The queue has no say: while it is out of reach the dispatcher does the work itself. */
  async isReady(): Promise<boolean> {
    const { background, pool, settings } = this.deps;
    if (background.draining.aborted) return false;
    if (settings.role === "api") return within(READINESS_MS, isAnyWorkerConsuming(this.deps));
    await within(READINESS_MS, pool.query("SELECT 1"));
    return this.isConsuming();
  }

  async stop(): Promise<void> {
    // If the database is out of reach, the row grows old instead.
    const signedOff = this.beater.stop().then(() => this.heartbeat.signOff(this.deps).catch(() => undefined));
    await Promise.all([signedOff, this.deps.queue.stopConsuming(), ...this.sweepers.map((sweeper) => sweeper.stop())]);
  }

  private get sweepers(): Sweeper<Deps>[] {
    return [...this.dispatchers, ...this.duties];
  }

  private dispatching(kind: JobKind<Deps>): Duty<Deps> {
    const { name } = kind;
    const dispatcher = new Dispatcher(kind, this.deps, (items) => void this.runJob(name, items).catch(() => undefined));
    return {
      name,
      everyMs: LOOK_EVERY_MS,
      sweep: async () => (this.heartbeat.dispatches ? dispatcher.dispatch() : null),
    };
  }

  private async runJob(name: string, items: DueItem[]): Promise<void> {
    await this.runners.get(name)?.run(items);
  }

  private isConsuming(): boolean {
    return this.deps.settings.role !== "api" && this.sweepers.every((sweeper) => sweeper.healthy);
  }
}
