import type { Services } from "../../main/services";
import { within } from "../within";
import { Heartbeat, isAnyWorkerConsuming } from "./heartbeat";
import type { Duty } from "./sweep";
import { Sweeper } from "./sweeper";

const READINESS_MS = 2000;

/** The background work of one process: a sweeper for each duty, and the heartbeat that tells the others of it. */
export class Workforce {
  private readonly sweepers: Map<string, Sweeper>;
  private readonly heartbeat = new Heartbeat(() => this.isConsuming());
  private readonly beater: Sweeper;

  constructor(
    duties: Duty[],
    private readonly services: Services,
  ) {
    this.sweepers = new Map(duties.map((duty) => [duty.name, new Sweeper(duty, services)]));
    this.beater = new Sweeper(this.heartbeat, services);
  }

  async start(): Promise<void> {
    const { queue, settings } = this.services;
    if (settings.role !== "api") await queue.consume((duty) => void this.sweepers.get(duty)?.run());
    void Promise.all([...this.sweepers.values()].map((sweeper) => sweeper.run())).then(() => this.beater.run());
    await this.beater.run();
  }

  async sweep(): Promise<void> {
    for (const sweeper of [...this.sweepers.values(), this.beater]) await sweeper.run();
  }

  /** The queue has no say: while it is out of reach the sweeps do all the work, a little later. */
  async isReady(): Promise<boolean> {
    const { background, pool, settings } = this.services;
    if (background.draining.aborted) return false;
    if (settings.role === "api") return within(READINESS_MS, isAnyWorkerConsuming(this.services));
    await within(READINESS_MS, pool.query("SELECT 1"));
    return this.isConsuming();
  }

  async stop(): Promise<void> {
    // If the database is out of reach, the row grows old instead.
    const signedOff = this.beater.stop().then(() => this.heartbeat.signOff(this.services).catch(() => undefined));
    await Promise.all([signedOff, ...[...this.sweepers.values()].map((sweeper) => sweeper.stop())]);
  }

  private isConsuming(): boolean {
    return this.services.settings.role !== "api" && [...this.sweepers.values()].every((sweeper) => sweeper.healthy);
  }
}
