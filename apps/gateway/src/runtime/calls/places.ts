export interface Lane {
  mind_id: string;
  lane: string;
}

/** Calls under way in one process. A slow service fills its own lane, and a busy Mind its own share, and no more. */
export const callCaps = { lane: 64, mind: 256, process: 2048 } as const;

const laneKey = ({ mind_id, lane }: Lane): string => `${mind_id}/${lane}`;

export class Places {
  private readonly taken = new Map<string, number>();
  /** Lanes with ready calls that found no place. Newer calls line up behind those. */
  private backlog = new Set<string>();
  private total = 0;

  free(lane: Lane): number {
    const used = (key: string): number => this.taken.get(key) ?? 0;
    return Math.min(
      callCaps.lane - used(laneKey(lane)),
      callCaps.mind - used(lane.mind_id),
      callCaps.process - this.total,
    );
  }

  /** Gives the function that frees the place. Calling that twice frees it once. */
  take(lane: Lane): () => void {
    let held = true;
    this.count(lane, 1);
    return () => {
      if (held) this.count(lane, -1);
      held = false;
    };
  }

  hasBacklog(lane: Lane): boolean {
    return this.backlog.has(laneKey(lane));
  }

  get anyBacklog(): boolean {
    return this.backlog.size > 0;
  }

  setBacklog(lanes: readonly Lane[]): void {
    this.backlog = new Set(lanes.map(laneKey));
  }

  private count(lane: Lane, change: number): void {
    this.total += change;
    for (const key of [lane.mind_id, laneKey(lane)]) {
      const count = (this.taken.get(key) ?? 0) + change;
      if (count === 0) this.taken.delete(key);
      else this.taken.set(key, count);
    }
  }
}
