/** The person in the inbox. `answers` keeps each decision, and whether the gateway acknowledged it. */
export function ownerOf({ send, list }, fleet, recorder, count) {
  const answers = [];
  const decided = new Set();

  async function decide({ kind, action, args, details }) {
    if (kind === "uncertain") {
      // While a worker is frozen, a call that has not arrived still may. A person has to rule that out too.
      if (fleet.frozen > 0) return undefined;
      return { ref: args.ref, decision: (await recorder.hasArrived(action, args.ref)) ? "done" : "retry" };
    }
    const ref = kind === "action" ? args.ref : details?.ref && `${details.ref}/approved`;
    // A question with no ref is there to time out.
    return ref && { ref, decision: /7\+?\//.test(ref) ? "reject" : "approve" };
  }

  async function answer({ card_id, kind }, { ref, decision }) {
    decided.add(card_id);
    const given = { card_id, ref, decision, acknowledged: false };
    answers.push(given);
    count(`${kind} cards answered ${decision}`);
    // A card is closed to a repeat when the first attempt was committed, and its process died before it could say so.
    const reply = await send("POST", `/v1/cards/${card_id}/answer`, { decision }, { allowing: "card_closed" });
    given.acknowledged = reply !== undefined;
  }

  /** Looks through the open cards once, and gives the answers that it has sent off. */
  async function lookAtInbox() {
    const cards = (await list("/v1/cards", { status: "open" })).filter(({ card_id }) => !decided.has(card_id));
    const choices = await Promise.all(cards.map(decide));
    return cards.flatMap((card, index) => (choices[index] ? answer(card, choices[index]) : []));
  }
  return { answers, lookAtInbox };
}
