import type { Program, ProgramNode } from "@loopgate/spec";
import { nodeOfMove } from "../agent/moves";
import { type Place, type Plan, planOf } from "./plan";
import type { Lane, Progress, StepMemo } from "./progress";
import type { CaseState, Step } from "./state";
import { MissingSteps } from "./state";

export function isStepOpen(step: Step): boolean {
  return step.status === "running" || step.status === "waiting";
}

export function isMutation(step: Step): boolean {
  return step.effect !== undefined && step.effect !== "read_only";
}

/** It waits only for steps of its own. */
export function isParent({ node }: Step): boolean {
  return node === "for_each" || node === "agent";
}

/** Finds things in a case and its program. */
export class CaseReader<State extends CaseState = CaseState> {
  readonly plan: Plan;
  readonly progress: Progress;
  /** Kept, because an expression that reads a missing step takes that for a failure of its own. */
  private missing: MissingSteps | undefined;

  constructor(
    readonly program: Program,
    readonly state: State,
  ) {
    this.plan = planOf(program);
    this.progress = state.progress;
  }

  step(position: number): Step {
    const { id, steps } = this.state;
    if (!steps[position] && position < steps.length) {
      this.missing = new MissingSteps(id, [position]);
      throw this.missing;
    }
    return found(steps[position], `step ${position}`);
  }

  /** Call it before anything that was read is relied on. */
  requireNoneMissing(): void {
    if (this.missing) throw this.missing;
  }

  memo(position: number): StepMemo {
    return this.step(position).memo ?? {};
  }

  place(id: string): Place {
    return found(this.plan.places.get(id), `node ${id}`);
  }

  nodeAt(position: number): ProgramNode {
    const { id, node: kind, action } = this.step(position);
    const { node } = this.place(id);
    if (node.node !== "agent" || kind === "agent") return node;
    return nodeOfMove(node, kind === "model" ? {} : { call: 0, action });
  }

  lane(id: number): Lane {
    const lane = this.progress.lanes.find((each) => each.id === id);
    return found(lane, `lane ${id}`);
  }

  laneAt(position: number): Lane {
    const lane = this.progress.lanes.find((each) => each.step === position);
    return found(lane, `lane at step ${position}`);
  }

  nodesOf(lane: Lane): ProgramNode[] {
    const owner = lane.within && this.nodeAt(lane.within.step);
    if (owner?.node === "agent") return [nodeOfMove(owner, lane.within?.move ?? {})];
    return owner?.node === "for_each" ? owner.nodes : this.program.nodes;
  }

  /** The positions of the steps that have begun and not ended. */
  openSteps(): number[] {
    const open: number[] = [];
    for (const { step } of this.progress.lanes) if (step !== null && isStepOpen(this.step(step))) open.push(step);
    return open.sort((a, b) => a - b);
  }
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The case does not fit its program: there is no ${what}.`);
  return value;
}
