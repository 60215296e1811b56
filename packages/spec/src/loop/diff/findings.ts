import { describeAudience } from "../describe/phrases";
import { traitsOf } from "../nodes";
import type { Widening } from "./change";
import type { Side } from "./state";
import type { Step } from "./versions";
import { calledBy, whatChanges } from "./words";

/** Something that the new version can do to a case and the old one would not. */
export interface Finding {
  /** Of a change's findings the owner is told the first by rank, which is the one that says most. */
  rank: number;
  widens: NonNullable<Widening>;
  /** Follows "it". */
  phrase: string;
}

const autonomy = (rank: number, phrase: string): Finding => ({ rank, widens: "autonomy", phrase });
const effects = (rank: number, phrase: string): Finding => ({ rank, widens: "effects", phrase });

function doing(step: Step): string {
  return step.role === "write" ? "change what it remembers" : `call ${calledBy(step)}`;
}

/** The new version has gone past a guard, to a call or to its end. */
export function lostGuard(guard: Step, step?: Step): Finding {
  const whom = describeAudience(traitsOf(guard.node).audience?.(guard.node) ?? []);
  if (guard.role === "write") return lostNote;
  if (!step) return autonomy(7, `no longer asks ${whom}`);
  if (guard.role === "question") return autonomy(0, `can ${doing(step)} without asking ${whom}`);
  return autonomy(
    4,
    `can ${doing(step)} without ${guard.role === "delay" ? "waiting" : `first calling ${calledBy(guard)}`}`,
  );
}

/** The new version comes to a call, and the old one has ended, or is done with the item. */
export function extraCall(step: Step, old: Side["at"]): Finding {
  if (old === "escalated") return autonomy(1, `no longer escalates, and can ${doing(step)}`);
  if (old === "failed" || old === "rejected") return autonomy(3, `no longer stops, and can ${doing(step)}`);
  const isNewCycle = step.repeats && !step.partner?.repeats;
  return effects(2, `can ${doing(step)} ${isNewCycle ? "again and again" : "where it did not before"}`);
}

export function earlyCall(step: Step): Finding {
  return effects(5, `can ${doing(step)} in another order, so that one failure no longer stops the same calls`);
}

export function otherValues(step: Step): Finding {
  return (step.role === "question" ? autonomy : effects)(6, `changes ${whatChanges(step)}`);
}

export const lostNote = effects(6, "may not remember what it has done, so a later case can do it again");
export const lostEscalation = autonomy(7, "no longer escalates, so nobody is told");
export const lostFailure = autonomy(8, "counts as completed where it failed before");
export const unfollowed = effects(9, "can go too many ways for Loopgate to show that this is harmless");
