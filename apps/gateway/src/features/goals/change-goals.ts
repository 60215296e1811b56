import {
  applyMove,
  dueAt,
  type GoalChange,
  type GoalCommand,
  type GoalState,
  journalLines,
  type Move,
  type Occasion,
  proofOf,
  statusOf,
} from "@loopgate/goals";
import { type Actor, notFound, Refusal, stringifyJson } from "@loopgate/spec";
import type { AuditDeps } from "../../platform/audit/record";
import { type AuditEvent, recordEvent } from "../../platform/audit/record";
import { asJson, type Db } from "../../platform/db/database";
import type { Prisma } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import type { Transaction } from "../../platform/db/transaction";
import { transact } from "../../platform/db/transaction";
import { LOOK_EVERY_MS } from "../../platform/queue/job-kind";
import { topics } from "../../platform/signals/signals";
import { type StoredGoal, storedGoalOf } from "../../runtime/goals/stored-goal";
import type { CardContent } from "../../runtime/store/card";
import { workspaceKey } from "./follows";
import { isWork, requireNoHalt } from "./halted";

export const GATEWAY: Actor = { kind: "gateway", name: "Loopgate" };
export const GOAL_TIMERS = "goal-timers";
export const GOAL_CALLS = "goal-calls";

const RECORD_CHARACTERS = 4_000_000;
const GROWING_MOVES: Move["type"][] = ["plan", "record", "checkpoint", "set_promise", "add_issue"];
const TOLD_TO_PEOPLE = ["goal.woke", "goal.ended"];

type Copies = Pick<
  StoredGoal,
  "objective" | "status" | "session" | "runner" | "workspace" | "journal_lines" | "due_at" | "updated_at" | "ended_at"
>;
export type Placement = Omit<Prisma.GoalCreateManyInput, keyof Copies | "id" | "slug" | "state">;

/** The one way to change goals. A goal's state, its cards and its events are stored together, under its row lock. */
export class GoalTransaction {
  constructor(
    private readonly deps: AuditDeps,
    private readonly tx: Transaction,
  ) {}

  get db(): Db {
    return this.tx.db;
  }

  occasion(by: Actor): Occasion {
    return { now: this.deps.clock.now(), by, cardId: newId() };
  }

  /** An item's end changes its backlog, so the backlog's lock is always taken first. */
  async lock({ id, parent_id }: Pick<StoredGoal, "id" | "parent_id">): Promise<StoredGoal> {
    for (const locked of parent_id ? [parent_id, id] : [id]) {
      await this.db.$executeRaw`SELECT FROM goals WHERE id = ${locked}::uuid FOR NO KEY UPDATE`;
    }
    const row = await this.db.goal.findUnique({ where: { id } });
    if (!row) throw notFound("goal");
    return storedGoalOf(row);
  }

  /** Gives nothing if the goal's id, slug, folder or call has a goal already. */
  async insert({ state, commands }: GoalChange, placement: Placement): Promise<StoredGoal | undefined> {
    if (stringifyJson(state).length > RECORD_CHARACTERS) {
      throw new Refusal("too_large", "This goal's record would be full from the start. Shorten its journal.");
    }
    await requireNoHalt(this.db, placement.mind_id);
    const data = { ...placement, ...this.copiesOf(state), id: state.goal_id, slug: state.slug, state: asJson(state) };
    const [row] = await this.db.goal.createManyAndReturn({ data, skipDuplicates: true });
    if (!row) return undefined;
    await this.carryOut(storedGoalOf(row), commands, state.started_by);
    return storedGoalOf(row);
  }

  /** The goal must be locked. Gives the same object back if the move changed nothing. */
  async move(goal: StoredGoal, move: Move, by: Actor): Promise<StoredGoal> {
    if (isWork(move)) await requireNoHalt(this.db, goal.mind_id);
    const { state, commands } = applyMove(goal.state, move, this.occasion(by));
    if (commands.length === 0) return goal;
    if (GROWING_MOVES.includes(move.type) && stringifyJson(state).length > RECORD_CHARACTERS) {
      throw new Refusal(
        "too_large",
        "This goal's record is full. Finish or drop it, and start another for what remains.",
      );
    }
    const copies = this.copiesOf(state);
    await this.db.goal.updateMany({ where: { id: goal.id }, data: { ...copies, state: asJson(state) } });
    const moved = { ...goal, ...copies, state };
    await this.carryOut(moved, commands, by);
    if (state.ended_at) await this.passOnEnd(moved, by);
    return moved;
  }

  record(goal: StoredGoal, by: Actor, event: AuditEvent): Promise<void> {
    this.tx.afterCommit(() => this.announce(goal));
    const origin = { goal_id: goal.id, actor: by.kind === "gateway" ? undefined : by };
    return recordEvent(this.deps, this.tx, goal.mind_id, { ...event, ...origin });
  }

  private announce({ id, due_at, ended_at, call }: StoredGoal): void {
    const { signals, clock } = this.deps;
    signals.publish(topics.goal(id));
    if (due_at && due_at.getTime() <= clock.now() + LOOK_EVERY_MS) signals.publish(topics.due(GOAL_TIMERS));
    if (ended_at && call) signals.publish(topics.due(GOAL_CALLS));
  }

  private copiesOf(state: GoalState): Copies {
    const due = dueAt(state);
    return {
      objective: state.contract.objective,
      status: statusOf(state),
      session: state.owner?.session ?? null,
      runner: state.runner ?? null,
      workspace: workspaceKey(state),
      journal_lines: journalLines(state.journal),
      due_at: due === null ? null : new Date(due),
      updated_at: new Date(this.deps.clock.now()),
      ended_at: state.ended_at ? new Date(state.ended_at) : null,
    };
  }

  private async carryOut(goal: StoredGoal, commands: GoalCommand[], by: Actor): Promise<void> {
    for (const command of commands) {
      if (command.type === "event") {
        const { name, data } = command;
        await this.record(goal, by, { type: name, data, notify: TOLD_TO_PEOPLE.includes(name) });
      } else if (command.type === "open_card") {
        const { card_id, ...shown } = command.card;
        await this.openCard(goal, card_id, { subject: goal.slug, ...shown });
        await this.record(goal, by, {
          type: "card.opened",
          card_id,
          data: { kind: "gate", gate: shown.gate },
          notify: true,
        });
      } else if (command.type === "withdraw_card") {
        const { card_id } = command;
        await this.db.card.updateMany({
          where: { id: card_id },
          data: { status: "withdrawn", closed_at: goal.updated_at },
        });
        await this.record(goal, by, { type: "card.withdrawn", card_id, data: { kind: "gate" } });
      }
    }
  }

  private async openCard(goal: StoredGoal, id: string, content: CardContent): Promise<void> {
    await this.db.card.createMany({
      data: {
        id,
        mind_id: goal.mind_id,
        kind: "gate",
        goal_id: goal.id,
        owner_id: goal.owner_id,
        audience: ["owner"],
        approvals: 1,
        content: asJson(content),
        status: "open",
        created_at: goal.updated_at,
      },
    });
  }

  /** A backlog hears of an item's end, and takes its open items with it when it is dropped. */
  private async passOnEnd({ id, parent_id, state }: StoredGoal, by: Actor): Promise<void> {
    const backlog = parent_id ? await this.lock({ id: parent_id, parent_id: null }) : undefined;
    // One that is done still hears that an item was disproved.
    if (backlog && (!backlog.ended_at || (backlog.status === "done" && state.disproved))) {
      await this.move(backlog, { type: "end_item", goal_id: id, proof: proofOf(state).proof }, by);
    }
    for (const item of state.backlog?.items ?? []) {
      if (item.status !== "claimed" || !item.goal_id) continue;
      const child = await this.lock({ id: item.goal_id, parent_id: id });
      await this.move(child, { type: "drop", note: "Its backlog was dropped." }, by);
    }
  }
}

export function changeGoals<Result>(
  deps: AuditDeps,
  work: (goals: GoalTransaction) => Promise<Result>,
): Promise<Result> {
  return transact(deps, (tx) => work(new GoalTransaction(deps, tx)));
}

/** One move in a transaction of its own. */
export function moveGoal(
  deps: AuditDeps,
  goal: Pick<StoredGoal, "id" | "parent_id">,
  move: Move,
  by: Actor,
): Promise<{ goal: StoredGoal; changed: boolean }> {
  return changeGoals(deps, async (goals) => {
    const before = await goals.lock(goal);
    const after = await goals.move(before, move, by);
    return { goal: after, changed: after !== before };
  });
}
