import type { Offer } from "../../catalog/actions/stored-actions";

/** A tool or an operation that could become an action. */
export interface Candidate extends Omit<Offer, "action_id"> {
  /** What its server or document calls it. */
  name: string;
  /** Why it cannot be imported. */
  problem?: string;
}
