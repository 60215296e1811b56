import { endCase } from "./ending";
import type { Lane } from "./progress";
import type { Turn } from "./turn";

// Lanes that the case itself sets going join the queue at the front, and those woken from outside at the back.
// The order of steps then depends only on the order of results, not on where transitions end. Replay relies on that.

export function openLane(turn: Turn, within: NonNullable<Lane["within"]>): void {
  const { progress } = turn;
  progress.lanes.push({ id: progress.lanesMade, within, at: 0, step: null, visits: {} });
  progress.queue.unshift(progress.lanesMade);
  progress.lanesMade += 1;
}

/** Ends an item, or completes the case if the lane is the case's own. */
export function endLane(turn: Turn, lane: Lane, reason: string): void {
  if (!lane.within) {
    endCase(turn, "completed", { code: "completed", reason });
    return;
  }
  const { progress } = turn;
  const outer = turn.lane(lane.within.lane);
  if (outer.items) outer.items = { ...outer.items, open: outer.items.open - 1 };
  progress.lanes = progress.lanes.filter((each) => each !== lane);
  progress.queue = [outer.id, ...progress.queue.filter((id) => id !== lane.id && id !== outer.id)];
}

/** Takes the lane that is moving off the queue, until something wakes it. */
export function rest(turn: Turn): void {
  turn.progress.queue.shift();
}

export function countVisit(lane: Lane, position: number): void {
  lane.visits = { ...lane.visits, [lane.at]: [position, (lane.visits[lane.at]?.[1] ?? 0) + 1] };
}
