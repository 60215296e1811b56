import { type GateAnswer, invalid, notFound, type ParsedInputOf } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { asJson } from "../../platform/db/database";
import { answerOf, checkAnswerable } from "../../runtime/cards/rules";
import { findGoal } from "../../runtime/goals/stored-goal";
import { cardOf } from "../../runtime/store/card";
import { changeGoals } from "./change-goals";
import type { Context } from "./deps";

/** Closes a gate's card with the caller's answer, and moves its goal accordingly. */
export async function answerGate(cardId: string, input: ParsedInputOf<"answer_card">, context: Context): Promise<void> {
  const { db, principal, clock } = context;
  const found = await db.card.findFirst({
    where: { id: cardId, mind_id: principal.mindId },
    select: { goal_id: true },
  });
  if (!found?.goal_id) throw notFound("card");
  const unlocked = await findGoal(context, principal.mindId, found.goal_id);
  await changeGoals(context, async (goals) => {
    const goal = await goals.lock(unlocked);
    const card = cardOf(await goals.db.card.findUniqueOrThrow({ where: { id: cardId } }));
    checkAnswerable(card, principal, input);
    if (input.args) throw invalid([{ path: "args", message: "A gate has no args. Give a note, budgets or values." }]);
    const { note, budgets, values } = input;
    const decision = input.decision as GateAnswer["decision"];
    const given = values || budgets ? { values: { ...values, ...(budgets && { budgets }) } } : {};
    const answer = { ...answerOf(principal, input, clock.now()), ...given };
    await goals.db.card.updateMany({
      where: { id: cardId },
      data: { status: "answered", answers: asJson([answer]), closed_at: answer.at },
    });
    const by = actorOf(principal);
    const data = { kind: "gate", decision, note: answer.note, decided: true };
    await goals.record(goal, by, { type: "card.answered", card_id: cardId, data });
    await goals.move(goal, { type: "answer", card_id: cardId, decision, note, budgets, values }, by);
  });
}
