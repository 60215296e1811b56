import { durationMs, type Json } from "@loopgate/spec";
import { applyMandate } from "../calls/mandate";
import { failForBudget } from "../calls/spend";
import { runOutOfTime } from "../case/ending";
import { hold } from "../case/held";
import { isMutation } from "../case/reader";
import { settle } from "../case/settle";
import type { Turn } from "../case/turn";
import { runnerOf } from "../nodes/runners";
import type { Entry, Recording } from "../recording/format";
import { fitOutput, subjectOf } from "../recording/match";
import { Shelf } from "../recording/shelf";

/** A result on its way to an open step. */
interface Cue {
  order: number;
  at: number;
  play(): void;
}

/** Stands in for the outside world during a replay, and answers from one recording. */
export class Player {
  /** Steps that need a read or an answer that the case never had. */
  readonly lacking: number[] = [];
  /** Mutations that would now go out, and never did. The replay goes on as if they were held. */
  readonly unsent = new Set<number>();
  /** The entry that each step was given. */
  readonly used = new Map<number, Entry>();
  /** By node id: how many of its steps have asked for a result. */
  protected readonly visits = new Map<string, number>();
  private readonly unused: Shelf;
  private readonly cues: Cue[] = [];

  constructor(readonly recording: Recording) {
    this.unused = new Shelf(recording.entries);
  }

  get hasUsedAll(): boolean {
    return this.unused.isEmpty;
  }

  readonly recall = (turn: Turn, position: number): boolean => {
    const step = turn.step(position);
    this.visits.set(step.id, (this.visits.get(step.id) ?? 0) + 1);
    const entry = this.unused.find(subjectOf(turn.plan, step));
    if (entry) {
      this.unused.useUp(entry);
      this.used.set(position, entry);
    }
    if (step.node === "invoke_action" && !entry?.reused && !applyMandate(turn, position)) return true;
    const output = entry && this.stillApplies(turn, position, entry) ? fitOutput(turn, position, entry) : undefined;

    if (isMutation(step) && turn.isShadow && !entry?.reused) hold(turn, position);
    else if (entry && this.lacksApproval(turn, position, entry)) this.lacking.push(position);
    else if (entry && output !== undefined) this.cueEntry(turn, position, entry, output);
    else if (step.node === "wait") this.cueNewWait(turn, position);
    else this.goWithout(turn, position);
    return true;
  };

  /** For a step that the recording has no result for. */
  protected goWithout(turn: Turn, position: number): void {
    if (isMutation(turn.step(position))) {
      this.unsent.add(position);
      hold(turn, position);
    } else this.lacking.push(position);
  }

  /** The revision puts a card before a call that went out without one. A mandate's cards are not the revision's. */
  protected lacksApproval(turn: Turn, position: number, { gated, approval, exit, mandated }: Entry): boolean {
    if (mandated || turn.world.mandate) return false;
    return turn.memo(position).gated === true && !gated && !approval && (exit === "done" || exit === "failed");
  }

  /** Gives the result that came first to its step. False if none is left to give. */
  playNext(turn: Turn): boolean {
    const cue = this.cues.sort((a, b) => a.order - b.order || a.at - b.at).shift();
    if (!cue) return false;
    turn.world.now = Math.max(turn.world.now, cue.at);
    const isNewlyLate = cue.order === 0 || turn.plan.wallClockMs < this.recording.limits.wallClockMs;
    if (isNewlyLate && cue.at > turn.endsAt) runOutOfTime(turn);
    else cue.play();
    return true;
  }

  /** What stopped a step then says nothing once the revision has lifted it. */
  private stillApplies(turn: Turn, position: number, { exit, error, node, gated, approval, unsure }: Entry): boolean {
    if (error?.code === "outside_mandate") return false;
    const { limits, ranOutOfTime } = this.recording;
    const { maxSpendMicros, maxDailySpendMicros, wallClockMs } = turn.plan;
    if (exit === "max_spend_usd") return maxSpendMicros <= limits.spendMicros;
    if (exit === "max_daily_spend_usd") return maxDailySpendMicros <= (limits.dailySpendMicros ?? 0);
    if (exit === null && node === "wait") return !ranOutOfTime || wallClockMs <= limits.wallClockMs;
    const stoppedAtCard = gated && !approval && !unsure && (exit === null || exit === "rejected");
    return !stoppedAtCard || turn.memo(position).gated === true;
  }

  protected cueEntry(turn: Turn, position: number, entry: Entry, output: Json): void {
    const { exit, error, order, tookMs } = entry;
    if (exit === null) return;
    const node = turn.nodeAt(position);
    const { timeOut } = runnerOf(node);
    const timeoutMs =
      timeOut && "timeout" in node && node.timeout ? durationMs(node.timeout) : Number.POSITIVE_INFINITY;
    const timesOut = exit === "timeout" || (order !== undefined && tookMs >= timeoutMs);
    const play = (): void => {
      if (timesOut) timeOut?.(turn, position);
      else if (exit === "held") hold(turn, position);
      else if (this.canAfford(turn, position, entry)) settle(turn, position, { exit, output, error });
    };
    if (order === undefined) play();
    else this.cues.push({ order, at: turn.world.now + Math.min(tookMs, timeoutMs), play });
  }

  private cueNewWait(turn: Turn, position: number): void {
    const at = turn.memo(position).deadline ?? turn.world.now;
    this.cues.push({ order: 0, at, play: () => settle(turn, position, { exit: "done" }) });
  }

  /** Charges a call what it cost then. The step fails if the revision's budgets have no room for it. */
  private canAfford(turn: Turn, position: number, { neededMicros = 0, costMicros = 0 }: Entry): boolean {
    const { maxSpendMicros, maxDailySpendMicros } = turn.plan;
    // A case may span days, so only a daily budget that was lowered is held against its total.
    const isLowered = maxDailySpendMicros < (this.recording.limits.dailySpendMicros ?? Number.POSITIVE_INFINITY);
    const budget = isLowered && maxDailySpendMicros < maxSpendMicros ? "max_daily_spend_usd" : "max_spend_usd";
    const left = (budget === "max_spend_usd" ? maxSpendMicros : maxDailySpendMicros) - turn.state.spendMicros;
    if (neededMicros > Math.max(0, left)) {
      failForBudget(turn, position, budget, neededMicros, Math.max(0, left));
      return false;
    }
    turn.state.spendMicros += costMicros;
    return true;
  }
}
