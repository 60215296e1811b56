import { invalid, Refusal } from "@loopgate/spec";
import type { Draft } from "../draft";
import { resumeRound } from "../standing/stall";
import type { GoalState } from "../state";
import { end } from "./phases";

export function requireOpen(goal: GoalState): void {
  if (!goal.ended_at) return;
  const how = goal.phase === "DONE" ? "is done" : "was cancelled";
  throw new Refusal(
    "invalid_transition",
    `The goal ${how}, and nothing changes it now. Start a new one for more work.`,
  );
}

export function requireNoGate({ gate }: GoalState): void {
  if (!gate) return;
  throw new Refusal(
    "gate_open",
    `The goal waits at a ${gate.gate} gate, which only a person lifts. Stop working on it.`,
    {
      gate: gate.gate,
      card_id: gate.card_id,
    },
  );
}

export function requireUnpaused({ paused }: GoalState): void {
  if (paused) throw new Refusal("invalid_transition", `${paused.by.name} has paused the goal.`);
}

export function requireSession({ owner }: GoalState, session: string | undefined): void {
  if (!owner || owner.session === session) return;
  throw new Refusal(
    "owned_elsewhere",
    session === undefined
      ? "A session has claimed the goal, so every write names its session. Add yours, or take over with goal_claim."
      : `Another session, on ${owner.machine}, owns the goal now. Stop working on it, or take over with goal_claim.`,
    { owner_machine: owner.machine },
  );
}

export function claim(draft: Draft, session: string, machine: string): void {
  const { goal } = draft;
  const { owner } = goal;
  requireOpen(goal);
  if (owner?.session === session && owner.machine === machine) return;
  const wake_at = goal.wait?.wake_at;
  if (owner && owner.machine !== machine && wake_at && Date.parse(wake_at) > draft.now) {
    throw new Refusal(
      "owned_elsewhere",
      `A session on ${owner.machine} owns the goal and sleeps until ${wake_at}. Claim it after that, or work on another.`,
      { owner_machine: owner.machine, wake_at },
    );
  }
  goal.owner = { session, machine };
  resumeRound(goal.stall);
  draft.tell("claimed", { session, machine, from: owner?.session ?? null });
}

export function pause(draft: Draft, note: string | null): void {
  const { goal, by } = draft;
  requireOpen(goal);
  // A person's pause takes the place of an agent's, which the agent could lift.
  if (goal.paused && (goal.paused.by.kind === "person" || by.kind !== "person")) return;
  goal.paused = { by, note, since: draft.at };
  draft.tell("paused", { note });
}

/** Ends a pause or, if there is none, a sleep. */
export function resume(draft: Draft, note: string | null): void {
  const { goal } = draft;
  requireOpen(goal);
  requireMayLiftPause(draft);
  if (goal.paused) goal.paused = null;
  else {
    requireNoGate(goal);
    if (!goal.wait) return;
    goal.wait = null;
  }
  resumeRound(goal.stall);
  draft.tell("resumed", { note });
}

export function drop(draft: Draft, note: string | null): void {
  const { goal } = draft;
  if (goal.phase === "CANCELLED") return;
  requireOpen(goal);
  // Otherwise an agent could drop a goal that a person holds, and start it again.
  if (draft.by.kind === "agent") requireNoGate(goal);
  requireMayLiftPause(draft);
  end(draft, "CANCELLED", note);
}

export function disprove(draft: Draft, note: string | undefined): void {
  const { goal, by, at } = draft;
  if (by.kind !== "person") throw new Refusal("person_required", "Only a person disproves a goal.");
  if (goal.phase !== "DONE") throw new Refusal("invalid_transition", "Only a goal that is done can be disproved.");
  if (!note) throw invalid([{ path: "note", message: "Say what shows that the goal was not reached." }]);
  if (goal.disproved?.note === note) return;
  goal.disproved = { by, note, at };
  draft.tell("disproved", { note });
}

function requireMayLiftPause({ goal: { paused }, by }: Draft): void {
  if (by.kind !== "agent" || paused?.by.kind !== "person") return;
  throw new Refusal("person_required", `${paused.by.name} paused the goal, so only a person can resume or drop it.`);
}
