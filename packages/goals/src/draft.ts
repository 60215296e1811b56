import type { Actor, GateKind, Input, Json, JsonObject, Stamp } from "@loopgate/spec";
import { statusOf } from "./standing/status";
import type { GoalState } from "./state";

export interface GateCard {
  card_id: string;
  gate: GateKind;
  question: string;
  details: JsonObject;
  fields: Input[];
}

/** What the gateway must store together with the new state. */
export type GoalCommand =
  | { type: "event"; name: string; data: JsonObject }
  | { type: "open_card"; card: GateCard }
  | { type: "withdraw_card"; card_id: string }
  /** The state has changed in a way that is no news. */
  | { type: "save" };

export interface GoalChange {
  state: GoalState;
  /** Empty exactly when nothing changed. */
  commands: GoalCommand[];
}

/** All that a move needs from the world. */
export interface Occasion {
  now: number;
  by: Actor;
  /** For the card, should the move open a gate. */
  cardId: string;
}

/** A move in the making. It works on a copy of the state, so a refusal at any point changes nothing. */
export class Draft {
  readonly goal: GoalState;
  readonly now: number;
  readonly at: string;
  readonly by: Actor;
  readonly cardId: string;
  readonly commands: GoalCommand[] = [];
  source: Stamp["source"] = "reported";
  trusted = false;

  constructor(state: GoalState, { now, by, cardId }: Occasion) {
    this.goal = structuredClone(state);
    this.now = now;
    this.at = new Date(now).toISOString();
    this.by = by;
    this.cardId = cardId;
  }

  stamp(): Stamp {
    this.goal.seq += 1;
    return {
      seq: this.goal.seq,
      at: this.at,
      by: this.by,
      source: this.source,
      ...(this.trusted && { trusted: true }),
    };
  }

  tell(what: string, data: JsonObject = {}): void {
    this.commands.push({ type: "event", name: `goal.${what}`, data: { slug: this.goal.slug, ...data } });
  }

  /** Puts a change of the contract or of a budget on the record. */
  amend(what: string, from: Json, to: Json): void {
    this.goal.amendments.push({ at: this.at, by: this.by, what, from, to });
    this.tell("amended", { what, from, to });
  }

  finish(): GoalChange {
    const { goal, now } = this;
    if (statusOf(goal) === "working") goal.working_since ??= now;
    else if (goal.working_since !== null) {
      goal.worked_ms += Math.max(0, now - goal.working_since);
      goal.working_since = null;
    }
    return { state: goal, commands: this.commands };
  }
}
