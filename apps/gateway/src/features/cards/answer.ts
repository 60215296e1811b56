import { notFound, type ParsedInputOf, Refusal } from "@loopgate/spec";
import { actorOf } from "../../platform/access/principal";
import { toInstant } from "../../platform/clock";
import { waitMs } from "../../platform/signals/wait-for";
import { answerOf, checkAnswerable, underRollout } from "../../runtime/cards/rules";
import { advanceCase } from "../../runtime/cases/advance-case";
import { viewWhenSettled } from "../../runtime/cases/read";
import type { Card } from "../../runtime/store/card";
import { findProgram } from "../../runtime/store/find-program";
import type { LockedLineage } from "../../runtime/store/locked-lineage";
import { attachmentsOf } from "./attachments";
import type { Context, Handler } from "./deps";
import { readCard } from "./read";
import { tally } from "./tally";
import { cardView } from "./view";

export const answerCard: Handler<"answer_card"> = async (input, context) => {
  const ms = waitMs(input.wait);
  const known = context.store.cardPlaces.get(input.card_id, context.principal.mindId);
  const { id: cardId, loop_id, case_id } = known ?? (await readCard(context, input.card_id));
  if (loop_id === null) {
    if ((await readCard(context, cardId)).kind === "connection") {
      throw new Refusal("invalid_transition", "This card takes no answer. It closes when its connection is connected.");
    }
    await context.answerGate(cardId, input, context);
    return { card: cardView(await readCard(context, cardId), context.principal), case: null };
  }
  const { lineageId } = await findProgram(context, loop_id);
  const scope = { lineageId, loopId: loop_id, caseIds: case_id ? [case_id] : [], cardId };
  const [, { card, stored }] = await Promise.all([
    // A deadline that has passed wins, whether or not a job has reached it. It stays passed if the answer is refused.
    context.store.change(scope, (lineage) => {
      const wakeAt = case_id && lineage.case(case_id).state.wakeAt;
      if (case_id && wakeAt && wakeAt <= lineage.now) advanceCase(lineage, case_id, { type: "tick" });
    }),
    context.store.change(scope, (lineage) => ({
      card: decide(context, lineage, input),
      stored: case_id && lineage.case(case_id),
    })),
  ]);
  return { card: cardView(card, context.principal), case: stored ? await viewWhenSettled(context, stored, ms) : null };
};

function decide(context: Context, lineage: LockedLineage, input: ParsedInputOf<"answer_card">): Card {
  const { principal } = context;
  const found = lineage.cards.get(input.card_id);
  if (!found?.loop_id) throw notFound("card");
  const loop = lineage.loop(found.loop_id);
  const open = underRollout(found, loop.rollout);
  checkAnswerable(open, principal, input);
  const answer = { ...answerOf(principal, input, lineage.now), ...attachmentsOf(open, input, lineage.catalog) };
  const { answers, deciding } = tally(open, answer);
  if (answers === open.answers) return open;

  const card: Card = deciding
    ? { ...open, answers, status: "answered", closed_at: toInstant(lineage.now) }
    : { ...open, answers };
  const { decision, note, values, picked, args, output } = answer;
  lineage.putCard(card);
  lineage.record({
    type: "card.answered",
    actor: actorOf(principal),
    loop_id: loop.id,
    case_id: card.case_id ?? undefined,
    card_id: card.id,
    data: { kind: card.kind, decision, note, decided: deciding !== null, edited: args !== undefined },
  });
  if (card.kind === "escalation") loop.openEscalations -= 1;
  if (deciding && card.case_id && card.step !== null) {
    const by = deciding.map((counted) => counted.by);
    advanceCase(lineage, card.case_id, {
      type: "answer",
      step: card.step,
      cardId: card.id,
      decision,
      by,
      note,
      values,
      picked,
      args,
      output,
    });
  }
  return card;
}
