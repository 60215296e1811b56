/** Housekeeping that every worker does at an interval, so it must be safe to race. `topics.due(name)` makes it run now. */
export interface Duty<Deps> {
  name: string;
  everyMs: number;
  /**
   * Does a bounded batch of what is due. Gives the instant at which more is due, if it knows one; an instant that has
   * come makes it run again at once. Slow outside calls go to `Background`, and are not awaited here.
   */
  sweep: (deps: Deps) => Promise<number | null>;
}
