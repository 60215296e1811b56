import { type CaseStatus, isOpen, type Program, type StepView } from "@loopgate/spec";
import type { Command, Transition } from "./commands";
import type { StepMemo } from "./progress";
import { CaseReader, isParent } from "./reader";
import type { CaseState, Step } from "./state";
import type { World } from "./world";

/** Offers a step that needs the outside world to a recording first. True if the recording has taken it over. */
export type Recall = (turn: Turn, position: number) => boolean;

/** One transition in the making: a working copy of a case that shares all it does not change with the original. */
export class Turn extends CaseReader<CaseState & { steps: Step[] }> {
  readonly commands: Command[] = [];
  /** When the wall clock runs out. */
  readonly endsAt: number;
  private changed = false;

  constructor(
    program: Program,
    private readonly before: CaseState,
    readonly world: World,
    readonly recall: Recall,
  ) {
    const { lanes, queue } = before.progress;
    const progress = { ...before.progress, lanes: lanes.map((lane) => ({ ...lane })), queue: [...queue] };
    super(program, { ...before, steps: before.steps.slice(), progress });
    this.endsAt = before.startedAt + this.plan.wallClockMs;
  }

  get isOpen(): boolean {
    return isOpen(this.state.status);
  }

  get isShadow(): boolean {
    return this.state.rollout === "shadow" || this.world.rollout === "shadow";
  }

  get isOutOfTime(): boolean {
    return this.world.now >= this.endsAt;
  }

  /** A field of `memo` that is undefined is removed. */
  update(position: number, fields: Partial<StepView>, memo: StepMemo = {}): void {
    const step = this.step(position);
    const merged: Record<string, unknown> = {};
    // The hottest lines of the engine, where a second spread or a list of entries shows.
    for (const key in step.memo) if (!(key in memo)) merged[key] = step.memo[key as keyof StepMemo];
    for (const key in memo) if (memo[key as keyof StepMemo] !== undefined) merged[key] = memo[key as keyof StepMemo];
    this.state.steps[position] = Object.assign({}, step, fields, { memo: merged });
    this.touch();
  }

  touch(): void {
    this.changed = true;
  }

  finish(): Transition {
    this.requireNoneMissing();
    if (!this.changed) return { state: this.before, commands: this.commands };
    if (this.isOpen) Object.assign(this.state, this.standing());
    return { state: this.state, commands: this.commands };
  }

  private standing(): { status: CaseStatus; wakeAt: number } {
    if (this.progress.queue.length > 0) return { status: "running", wakeAt: this.world.now };
    let status: CaseStatus = "waiting";
    let wakeAt = this.endsAt;
    for (const position of this.openSteps()) {
      const step = this.step(position);
      if (step.status === "running" && !isParent(step)) status = "running";
      wakeAt = Math.min(wakeAt, step.memo?.seen === undefined ? (step.memo?.deadline ?? wakeAt) : this.world.now);
    }
    return { status, wakeAt };
  }
}
