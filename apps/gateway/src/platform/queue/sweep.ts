import type { Services } from "../../main/services";

/** Background work whose backlog is rows in Postgres. Every worker does every duty, so each must be safe to race. */
export interface Duty {
  name: string;
  /** How often it looks when nobody rings. A lost job delays work by no more than this. */
  everyMs: number;
  /**
   * Does a bounded batch of what is due. Gives the instant at which more is due, if it knows one; an instant that has
   * come makes it run again at once. Slow outside calls go to `services.background`, and are not awaited here.
   */
  sweep(services: Services): Promise<number | null>;
}
