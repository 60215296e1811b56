import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { isRefusal, type Loopgate } from "@loopgate/sdk";
import { type GoalHead, isRunnerSession, type RunnerReport } from "@loopgate/spec";
import { collect } from "../../collect";
import { oneLine, warn } from "../../terminal/output";
import { isOrphan, Link } from "../driver/link";
import { memosHere, saveMemo, takeUp } from "../local/memo";
import { forget } from "../local/worktree";
import type { Orders } from "../orders";
import { describeHold } from "../views";
import { unlessGone } from "./portfolio";
import { driveUnattended } from "./unattended";

const LOOK_EVERY_MS = 1000;
const REPORT_EVERY_MS = 10_000;

export type Settings = Pick<RunnerReport, "name" | "parallel" | "accepts_agents" | "allowed_checks">;

/** Takes the goals that name it, as many at once as it may. A goal that is held gives its place up until it is let go. */
export class Runner {
  readonly #inHand = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #signal: AbortSignal;
  readonly #session: string;
  #reportAt = 0;
  #sweepAt = 0;

  constructor(
    private readonly client: Loopgate,
    private readonly settings: Settings,
    private readonly orders: Orders,
    interrupted: AbortSignal,
  ) {
    this.#signal = AbortSignal.any([interrupted, this.#stopping.signal]);
    this.#session = new Link(client, this.#signal, settings.name).session;
  }

  /** Ends when it is interrupted, or when its key is no longer taken. */
  async serve(): Promise<void> {
    let told: string | undefined;
    try {
      for (;;) {
        const trouble = await this.#look().then(() => undefined, this.#unlessFatal);
        if (trouble !== told) warn(trouble ? `${trouble} Trying again.` : "Going on.");
        told = trouble;
        await pause(LOOK_EVERY_MS, undefined, { signal: this.#signal });
      }
    } finally {
      this.#stopping.abort();
      await Promise.all(this.#inHand.values());
      await this.#report(true).catch(() => undefined);
    }
  }

  #unlessFatal = (error: unknown): string => {
    if (this.#signal.aborted || isRefusal(error, "unauthenticated", "missing_grant", "invalid")) throw error;
    return (error as Error).message;
  };

  async #look(): Promise<void> {
    if (performance.now() >= this.#reportAt) {
      this.#reportAt = performance.now() + REPORT_EVERY_MS;
      await this.#report();
    }
    if (performance.now() >= this.#sweepAt) {
      await this.#sweep();
      this.#sweepAt = performance.now() + REPORT_EVERY_MS;
    }
    const hasRoom = (): boolean => this.#inHand.size < this.settings.parallel;
    if (!hasRoom()) return;
    const filter = { view: "portfolio", status: "working", runner: this.settings.name } as const;
    for await (const goal of this.client.list("list_goals", filter)) {
      if (!hasRoom()) return;
      if (await this.#mayTake(goal)) await this.#take(goal);
    }
  }

  async #report(stopped = false): Promise<void> {
    const where = { session: this.#session, machine: hostname(), folder: realpathSync(".") };
    const report = { ...this.settings, ...where, goal_ids: [...this.#inHand.keys()], stopped };
    await this.client.call("report_runner", report, { retries: 0, signal: AbortSignal.timeout(REPORT_EVERY_MS) });
  }

  /** A goal can end while it is not in hand, such as at a gate. */
  async #sweep(): Promise<void> {
    for (const { goal_id, runner } of memosHere()) {
      if (runner !== this.settings.name || this.#inHand.has(goal_id)) continue;
      const goal = await this.client.call("get_goal", { goal: goal_id }).catch(unlessGone);
      if (goal?.ended_at) await forget(goal).catch((error: Error) => warn(`${goal.slug}: ${error.message}`));
    }
  }

  async #mayTake(goal: GoalHead): Promise<boolean> {
    const { goal_id, owner_session, owner_machine } = goal;
    if (goal.form === "backlog") return this.#hasItemToGive(goal_id);
    const wasOurs = isRunnerSession(owner_session, this.settings.name) && owner_machine === hostname();
    return !this.#inHand.has(goal_id) && (!owner_session || wasOurs || isOrphan(goal));
  }

  /** What holds one item for a permission or a usage limit would hold all the others too. */
  async #hasItemToGive(goal: string): Promise<boolean> {
    const { items } = await this.client.call("get_goal", { goal });
    if (!items.some(({ status }) => status === "pending")) return false;
    const open = await collect(this.client.list("list_goals", { parent_id: goal, view: "open", limit: 200 }));
    return !open.some(({ gate, status }) => gate?.gate === "policy" || status === "limit_paused");
  }

  async #take({ goal_id: listed }: GoalHead): Promise<void> {
    const link = new Link(this.client, this.#signal, this.settings.name);
    const goal = await link.claim(listed).catch(unlessGone);
    if (goal?.form !== "full") return;
    const { goal_id, slug } = goal;
    const work = this.#drive(link, goal_id)
      .catch((error: Error) => void (this.#signal.aborted || warn(`${slug}: ${error.message}`)))
      .finally(() => {
        this.#inHand.delete(goal_id);
        this.#reportAt = 0;
      });
    this.#inHand.set(goal_id, work);
    this.#reportAt = 0;
  }

  async #drive(link: Link, goalId: string): Promise<void> {
    const memo = saveMemo(takeUp(goalId, this.orders), { runner: this.settings.name });
    const goal = await link.read(goalId);
    const { started_by } = goal.parent_id ? await link.read(goal.parent_id) : goal;
    // Only the answer to its own question counts: the agent could raise a harmless one.
    const isAccepted = this.settings.accepts_agents || goal.answers.some(({ card_id }) => card_id === memo.asked);
    if (started_by.kind !== "agent" || isAccepted) return void (await driveUnattended(link, this.orders, goalId));
    const question = `The agent ${oneLine(started_by.name)} started this goal. May the runner ${this.settings.name} work on it, in ${memo.origin} on ${hostname()}?`;
    const held = await link.move(goal, "gate", { gate: "policy", question });
    saveMemo(memo, { asked: held.gate?.card_id });
    warn(describeHold(held));
  }
}
