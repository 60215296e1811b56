import { expect, test } from "vitest";
import { expectRefusal } from "../support/client";
import { startGoal } from "../support/goals";
import { connectMailbox } from "../support/mailbox";
import { escalation, roomy, useNotifyingGateway } from "../support/notifications";
import { connectService } from "../support/service";
import { allow, complete, draft, equals, invoke, question } from "../support/specs";

const { gateway, pass } = useNotifyingGateway();

test("the owner is told of an agent's proposal, and not of their own", async () => {
  const mind = await gateway.newMind();
  const mailbox = await connectMailbox(mind);
  await mind.owner.call("loop_compose", draft([question()], {}, "Mine"));
  const loop = await mind.propose([question()], {}, "Refunds");
  await pass();
  await pass("2m");
  const mails = await mailbox.mailsTo(mind.email);
  expect(mails.map(({ subject }) => subject)).toEqual(["Refunds is proposed for your approval"]);
  expect(mails[0].links).toContain(`${gateway.url}/loops/${loop.loop_id}`);
});

test("a card reaches its audience by their choices, and a shadow card the owner alone", async () => {
  const mind = await gateway.newMind();
  const [inTeam, named, muted, outsider] = [
    await mind.addPerson("member", ["ops"]),
    await mind.addPerson("viewer"),
    await mind.addPerson("viewer", ["ops"]),
    await mind.addPerson("member", ["sales"]),
  ];
  await muted.call("put_notification_choices", { topics: { card: ["slack"] } });
  const nodes = [question({ audience: ["team:ops", named.email, inTeam.email] })];
  const [active, shadow] = [await mind.activeLoop(nodes, {}, "Live"), await mind.shadowLoop(nodes, {}, "Trial")];
  await pass();
  const mailbox = await connectMailbox(mind);
  await mind.start(active);
  await mind.start(shadow);
  await pass();
  const subjects = await Promise.all(
    [inTeam, named, muted, outsider, mind].map((one) => mailbox.subjectsTo(one.email)),
  );
  const [live, trial] = ["Live has a question for you", "Trial has a question for you"];
  expect(subjects).toEqual([[live], [live], [], [], [trial]]);
  expect((await named.list("list_notifications")).map(({ to }) => to)).toEqual([named.email]);
  expect(await mind.owner.list("list_notifications", { status: "sent" })).toHaveLength(3);
  expect(await (await gateway.newMind()).owner.list("list_notifications")).toEqual([]);
});

test("markup stays text, and fetching every link decides nothing", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question({ question: '<a href="x">Pay</a> & go?' })], {}, "<b>Bold</b>");
  const mailbox = await connectMailbox(mind);
  await mind.start(loop);
  const [{ card_id }] = await mind.openCards(loop);
  const mail = await mailbox.untilMail(mind.email);
  expect(mail.subject).toBe("<b>Bold</b> has a question for you");
  expect(mail.text).toContain(`<a href="x">Pay</a> & go?\nExpires in 1 hour.\n${gateway.url}/cards/${card_id}`);
  expect(mail.html).not.toContain("<b>");
  expect(mail.links).toEqual([`${gateway.url}/cards/${card_id}`, `${gateway.url}/settings/notifications`]);
  for (const link of mail.links) {
    for (const method of ["GET", "HEAD"]) await mind.owner.http(method, new URL(link).pathname);
  }
  expect(await mind.owner.call("get_card", { card_id })).toMatchObject({ status: "open", answers: [] });
});

test("the first of a burst goes at once, and the rest fold into one that leaves out what has closed", async () => {
  const mind = await gateway.newMind();
  const loop = await mind.activeLoop([question()], roomy, "Orders");
  const mailbox = await connectMailbox(mind);
  await mind.start(loop);
  await pass();
  for (let round = 0; round < 2; round += 1) {
    await Promise.all(Array.from({ length: 12 }, () => mind.start(loop)));
    await pass("10s");
  }
  expect(mailbox.mails).toHaveLength(1);
  const closed = (await mind.openCards(loop)).at(-2);
  await mind.owner.answer(closed, "approve");
  await pass("1m");
  const [first, second] = await mailbox.mailsTo(mind.email);
  expect([first.subject, second.subject]).toEqual(["Orders has a question for you", "23 cards are waiting for you"]);
  expect(second.text).toContain("And 3 others");
  expect(second.text).not.toContain(closed.card_id);

  const last = await mind.start(loop);
  await pass();
  await mind.owner.act("case_cancel", last.case_id);
  await pass("1m");
  expect(mailbox.mails).toHaveLength(2);
  expect((await mind.owner.list("list_notifications"))[0]).toMatchObject({ status: "dropped", sent_at: null });
});

test("a reminder comes once, for a card that is still open, to those who have yet to answer", async () => {
  const mind = await gateway.newMind();
  const other = await mind.addPerson("member");
  const loop = await mind.activeLoop([question({ audience: ["owner", other.email], approvals: 2 })], roomy, "Deploy");
  await pass();
  const mailbox = await connectMailbox(mind);
  const [, cancelled] = [await mind.start(loop), await mind.start(loop)];
  await pass();
  await mind.owner.act("case_cancel", cancelled.case_id);
  await mind.owner.answer(await mind.untilCard(loop), "approve");
  const reminders = async ({ email }) =>
    (await mailbox.subjectsTo(email)).filter((subject) => /still|expire/.test(subject));
  await pass("44m");
  expect(await reminders(other)).toEqual([]);
  await pass("2m");
  await pass("5m");
  expect([await reminders(other), await reminders(mind)]).toEqual([["Deploy is still waiting for you"], []]);
});

test("the owner hears of a loop that keeps failing, keeps skipping or is paused by the gateway", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refund", "reversible");
  await mind.activeLoop([invoke("refund", {})], allow("irreversible"), "Refunds");
  const failing = await mind.activeLoop([equals(1, 2)], {}, "Sums");
  const mailbox = await connectMailbox(mind);
  for (let run = 0; run < 3; run += 1) {
    await mind.run(failing);
    await pass("1s");
  }
  const full = await mind.shadowLoop([question()], { trigger: { every: "1m" } }, "Checklist");
  await shop.donate("refund", "irreversible");
  for (let slot = 0; slot < 7; slot += 1) await pass("1m");
  await mind.owner.act("loop_pause", full.loop_id);
  expect(await mailbox.subjectsTo(mind.email)).toEqual(
    expect.arrayContaining([
      "Sums keeps failing",
      "Refunds was paused by the gateway",
      "Checklist keeps skipping its runs",
    ]),
  );
});

test("an active loop's escalation also goes to the connection that its spec names, with no channel set up", async () => {
  const mind = await gateway.newMind();
  const pager = await connectService(mind);
  const spec = { escalation: { channel: "shop" } };
  await mind.run(await mind.shadowLoop([escalation], spec));
  await mind.run(await mind.activeLoop([complete()], spec));
  await pass();
  expect(pager.seen).toEqual([]);
  const { case_id } = await mind.run(await mind.activeLoop([escalation], spec));
  await pass();
  expect(pager.seen.map(({ body }) => body)).toMatchObject([
    {
      type: "notification.escalation",
      data: { count: 1, items: [{ case_id, text: "The stock is wrong", to: [mind.email] }] },
    },
  ]);
});

test("a goal's owner is told when it wakes, opens a gate and ends", async () => {
  const mind = await gateway.newMind();
  const mailbox = await connectMailbox(mind);
  const [sleeper, finisher] = [
    await startGoal(mind.agent),
    await startGoal(mind.agent, { objective: "Mend the lexer" }),
  ];
  await sleeper.checkpoint({ for: "the build", seconds: 120 });
  await pass("3m");
  await sleeper.raise();
  await finisher.finish();
  await pass("2m");
  await pass("2m");
  expect((await mailbox.subjectsTo(mind.email)).sort()).toEqual(
    [
      `The goal ${sleeper.slug} has woken`,
      `The goal ${finisher.slug} is done (checked)`,
      `${sleeper.slug} needs your decision`,
    ].sort(),
  );
  expect((await mailbox.untilMail(mind.email, /is done/)).links).toContain(`${gateway.url}/goals/${finisher.goal_id}`);
});

test("a new person is emailed their invitation, which is not stored", async () => {
  const mind = await gateway.newMind();
  expect((await mind.owner.call("add_person", { email: "early@example.com" })).invite_mail).toBe("not_set_up");
  const mailbox = await connectMailbox(mind);
  const { invite_url, invite_mail } = await mind.owner.call("add_person", { email: "new@example.com", role: "member" });
  expect(["sent", "sending"]).toContain(invite_mail);
  await pass();
  expect((await mailbox.untilMail("new@example.com", /invites you/)).links).toEqual([`${invite_url}&emailed`]);
  const { db } = gateway.services();
  const stored = await db.notification.findMany({ where: { mind_id: mind.mind_id }, include: { parts: true } });
  expect(stored).toMatchObject([{ status: "sent" }]);
  expect(JSON.stringify(stored)).not.toContain(invite_url.split("=")[1]);
});

test("choices change one topic at a time", async () => {
  const { owner } = await gateway.newMind();
  await owner.call("put_notification_choices", { topics: { goal: [] }, slack_member_id: "U012AB3CD" });
  await owner.call("put_notification_choices", { topics: { card: ["slack", "slack"] } });
  expect(await owner.call("get_notification_choices")).toMatchObject({
    topics: { goal: [], card: ["slack"], pause: ["email", "slack", "webhook"] },
    slack_member_id: "U012AB3CD",
  });
  expect(await owner.call("put_notification_choices", { slack_member_id: null })).toMatchObject({
    slack_member_id: null,
  });
  expectRefusal(await owner.attempt("put_notification_choices", { topics: { gossip: [] } }), 422, "invalid");
});

test("a channel needs a connection that fits, which then cannot be deleted", async () => {
  const mind = await gateway.newMind();
  const { owner } = mind;
  await connectService(mind);
  const refused = await owner.attempt("put_notification_channels", { email: "shop", webhook: "shop" });
  expect(expectRefusal(refused, 422, "invalid").errors).toEqual([
    { path: "email", message: expect.stringContaining("no smtp connection") },
    { path: "webhook", message: expect.stringContaining("signing_secret") },
  ]);
  await connectMailbox(mind);
  expectRefusal(await owner.attempt("delete_connection", { name: "mail" }), 409, "in_use");
  await owner.call("put_notification_channels", {});
  await owner.call("delete_connection", { name: "mail" });
});

test("a key made for someone else is told to them, and shows in whatever it does", async () => {
  const mind = await gateway.newMind();
  const mailbox = await connectMailbox(mind);
  const viewer = await mind.addPerson("viewer");
  await pass("2m");
  expect((await mailbox.untilMail(viewer.email, /key/)).text).toContain(mind.email);

  const loop = await mind.activeLoop([question({ audience: [viewer.email] })]);
  await mind.start(loop);
  const { card } = await viewer.answer(await mind.untilCard(loop), "approve");
  const key = { name: "viewer", made_by: { email: mind.email } };
  expect(card.answers).toMatchObject([{ by: viewer.email, key }]);
  expect(await mind.owner.list("list_events", { type: "card.answered" })).toMatchObject([
    { actor: { email: viewer.email, key }, about: loop.name },
  ]);
});

test("a card whose team has emptied goes to the admins, who are told", async () => {
  const mind = await gateway.newMind();
  const { person_id } = await mind.addPerson("member", ["ops"]);
  const loop = await mind.activeLoop([question({ audience: ["team:ops"] })]);
  await mind.start(loop);
  const { card_id } = await mind.untilCard(loop);
  await pass();
  const mailbox = await connectMailbox(mind);
  await mind.owner.call("update_person", { person_id, teams: [] });
  await pass("2m");
  expect((await mailbox.untilMail(mind.email)).links).toContain(`${gateway.url}/cards/${card_id}`);
});
