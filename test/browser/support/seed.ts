import { expect } from "@playwright/test";
import { checklist, goodwill, refunds, report, stockWatch, triage } from "./drafts";

/** The refund loop, active, with ended cases on both sides of its threshold of 50. */
export async function seedRefunds(mind) {
  const loop = await mind.activeLoop(refunds(50));
  const refund = async (order, amount, decision = undefined) => {
    const started = await mind.start(loop, { order, amount });
    return decision ? mind.answer(started, decision) : started;
  };
  const cases = {
    small: await refund("1041", 20),
    approved: await refund("1042", 80, "approve"),
    refused: await refund("1043", 95, "reject"),
    large: await refund("1044", 240, "approve"),
  };
  return { loop, cases };
}

/** A Mind as a small team would have it after a week: loops in every state, and a card of each kind that loops open. */
export async function seedMind(mind, shop) {
  const finance = await mind.addPerson("Finance lead", "member", ["finance"]);
  await mind.owner.call("update_person", { person_id: mind.person_id, teams: ["finance"] });

  const failing = await mind.shadowLoop(stockWatch());
  const escalating = await mind.shadowLoop(
    stockWatch("Supplier feed", { on_fail: { escalate: "The supplier feed cannot be read" } }),
  );
  const shadow = await mind.shadowLoop(triage());
  const held = await mind.start(shadow);

  const reviewed = await mind.activeLoop(report());
  const question = await mind.cardOf(await mind.start(reviewed));
  const values = { headline: "Refunds fell by 12% this week.", send_to: "Managers" };
  await finance.client.call("answer_card", {
    card_id: question.card_id,
    decision: "approve",
    values,
    note: "The figures match ours.",
  });

  const credits = await mind.activeLoop(goodwill());
  const action = await mind.cardOf(await mind.start(credits, { order: "1051", amount: 35 }));
  shop.dropsNextRefund = true;
  const uncertain = await mind.cardOf(
    await mind.answer(await mind.start(credits, { order: "1052", amount: 15 }), "approve"),
  );

  const { loop: refunding, cases } = await seedRefunds(mind);
  await mind.start(refunding, { order: "1045", amount: 120 });
  const proposal = await mind.propose(checklist());

  const firstCase = async ({ loop_id }) => (await mind.owner.call("list_cases", { loop_id })).items[0];
  await expect.poll(async () => (await firstCase(failing))?.status).toBe("failed");
  await expect.poll(async () => (await firstCase(escalating))?.status).toBe("escalated");
  await mind.act("loop_pause", escalating, { note: "Until the supplier renews our token." });

  return {
    loops: { failing, escalating, shadow, reviewed, credits, refunding, proposal },
    cases: { ...cases, held, failed: await firstCase(failing) },
    cards: { question, action, uncertain },
  };
}

/** Pins the cases of `seedRefunds`, and proposes the revision that moves the threshold to 100. */
export async function seedRevision(mind, loop, { small, approved, refused, large }) {
  const pins = {
    "A small refund": small,
    "Approved by hand": approved,
    "Refused by hand": refused,
    "A large refund": large,
  };
  for (const [name, { case_id }] of Object.entries(pins)) {
    await mind.owner.call("pin_regression", { loop_id: loop.loop_id, case_id, name });
  }
  const draft = refunds(100, loop);
  return mind.propose({ ...draft, spec: { ...draft.spec, budget: { max_open_cases: 50 } } });
}
