import { type BacklogItem, type GoalStart, invalid, type Proof, Refusal, shorten } from "@loopgate/spec";
import type { Draft, GoalChange, Occasion } from "../draft";
import { openGate } from "../moves/gates";
import { end, enter } from "../moves/phases";
import { draftGoal, type GoalName } from "../start";
import type { Backlog, GoalState } from "../state";

/** A backlog has no contract of its own: its terms are each item's. */
export function startBacklog(start: GoalStart, name: GoalName, occasion: Occasion): GoalChange {
  const { objective, slug: _slug, workspace, items = [], ...terms } = start;
  draftGoal(start, name, occasion);
  // An item that could not start is refused now, and not when its turn comes.
  for (const [index, item] of items.entries()) {
    try {
      draftGoal(termsOf(terms, item), name, occasion);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw invalid([{ path: `items[${index}]`, message: error.message }]);
    }
  }
  const draft = draftGoal({ objective, runner: start.runner, workspace }, name, occasion);
  draft.goal.backlog = {
    terms,
    items: items.map((item) => ({ ...item, status: "pending", goal_id: null, slug: null })),
  };
  enter(draft, "EXECUTE");
  return draft.finish();
}

function termsOf(terms: Backlog["terms"], { objective, criteria = [] }: BacklogItem): GoalStart {
  return { ...terms, objective, criteria: [...criteria, ...(terms.criteria ?? [])] };
}

/** What the goal of the next unclaimed item starts with. */
export function nextItem({ backlog }: GoalState): GoalStart | undefined {
  const item = backlog?.items.find(({ status }) => status === "pending");
  return backlog && item ? termsOf(backlog.terms, item) : undefined;
}

export function takeItem(draft: Draft, { goal_id, slug }: GoalName): void {
  const item = draft.goal.backlog?.items.find(({ status }) => status === "pending");
  if (!item) throw new Refusal("invalid_transition", "The backlog has no item left to claim.");
  Object.assign(item, { status: "claimed", goal_id, slug });
  draft.tell("item_claimed", { item: slug });
}

/** An item that was dropped has no proof. */
export function endItem(draft: Draft, goalId: string, proof: Proof | null): void {
  const status = proof ? "done" : "cancelled";
  const item = draft.goal.backlog?.items.find(({ goal_id }) => goal_id === goalId);
  if (!item) return;
  Object.assign(item, { status }, proof && { proof });
  draft.tell("item_ended", { item: item.slug, status });
}

/** Once no item is left to work on, the backlog is done, or a person decides about those that were dropped. */
export function settleBacklog(draft: Draft): void {
  const unfinished = draft.goal.backlog?.items.filter(({ status }) => status !== "done") ?? [];
  if (unfinished.length === 0) end(draft, "DONE");
  else if (unfinished.every(({ status }) => status === "cancelled")) {
    const names = shorten(unfinished.map(({ slug }) => slug).join(", "), 1000);
    openGate(draft, { gate: "blocker", question: `These items were dropped: ${names}. Should they be tried again?` });
  }
}

export function requeueDropped({ backlog }: GoalState): void {
  for (const item of backlog?.items ?? []) {
    if (item.status === "cancelled") Object.assign(item, { status: "pending", goal_id: null, slug: null });
  }
}
