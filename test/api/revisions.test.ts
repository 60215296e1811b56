import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { approvedRevision, revise, revision } from "../support/revisions";
import { chatCompletion, connectModel, connectService } from "../support/service";
import { allow, complete, draft, equals, invoke, question } from "../support/specs";

const gateway = useGateway();
const inputs = [{ name: "amount", type: "number" }];
const pin = (caller, { loop_id }, { case_id }, name) => caller.call("pin_regression", { loop_id, case_id, name });
const replayOf = async (mind, { loop_id }) => (await mind.agent.act("loop_replay", loop_id)).replay;
const storedReplay = async (mind, { loop_id }) => (await mind.owner.call("get_replay", { loop_id })).replay;
const tryApprove = (mind, { loop_id }, more) => mind.owner.tryAct("loop_approve", loop_id, more);
const pathsOf = (reply) => expectRefusal(reply, 422, "invalid").errors.map(({ path }) => path);

const refunds = (limit) => [
  question({ id: "review", when: `{{ inputs.amount >= ${limit} }}` }),
  invoke("refunds.create", { amount: "{{ inputs.amount }}" }),
];

test("raising the refund limit shows which past refunds would now go out unasked, and needs them waived", async () => {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refunds.create", "irreversible");
  const v1 = await mind.activeLoop(refunds(50), { inputs, ...allow("irreversible") });
  const pins = {};
  for (const [amount, decision] of [[20], [70, "approve"], [80, "reject"], [500, "reject"]]) {
    const started = await mind.start(v1, { amount });
    if (decision) await mind.owner.answer(await mind.untilCard(v1), decision);
    pins[amount] = (await pin(mind.agent, v1, await mind.untilEnded(started), `Refund of ${amount}`)).regression_id;
  }

  const v2 = await revise(mind, v1, { nodes: refunds(100) });
  expectRefusal(await tryApprove(mind, v2), 409, "replay_required");
  const replay = await replayOf(mind, v2);
  expect(replay.regressions.map(({ name, verdict }) => `${name}: ${verdict}`)).toEqual([
    "Refund of 80: different",
    "Refund of 70: different",
    "Refund of 500: same",
    "Refund of 20: same",
  ]);
  expect(replay.regressions[0]).toMatchObject({
    inputs: { amount: 80 },
    before: { status: "rejected", mutations: [] },
    after: { status: "completed", mutations: [{ action: "refunds.create", args: { amount: 80 }, how: "unasked" }] },
    differences: expect.arrayContaining([expect.stringMatching(/would now also call refunds.create with amount 80/)]),
  });
  expect(replay.regressions[1].differences).toEqual([expect.stringMatching(/amount 70.*unasked/)]);
  expect(replay.history.map(({ verdict }) => verdict)).toEqual(["same", "different", "different", "same"]);
  expect([replay.passed, shop.seen.length]).toEqual([false, 2]);

  const waive = [pins[80], pins[70]];
  expect(expectRefusal(await tryApprove(mind, v2), 409, "replay_failed").regression_ids).toEqual(waive);
  expect((await mind.owner.call("get_loop", { loop_id: v2.loop_id })).blocked_acts.loop_approve.code).toBe(
    "replay_failed",
  );
  const note = "The limit is meant to rise.";
  expect(pathsOf(await tryApprove(mind, v2, { waive: [pins[80]], note: " " }))).toEqual(["note"]);
  expect(pathsOf(await tryApprove(mind, v2, { waive: [pins[80], "other"], note }))).toEqual(["waive[1]"]);
  expectRefusal(await tryApprove(mind, v2, { waive: [pins[20]], note }), 409, "replay_failed");
  expect((await tryApprove(mind, v2, { waive, note })).body.loop.status).toBe("approved");

  const waiver = { regression_ids: waive, note };
  expect(await storedReplay(mind, v2)).toEqual({ ...replay, waiver: expect.objectContaining(waiver) });
  expect((await replayOf(mind, v2)).waiver).toMatchObject({ ...waiver, by: { kind: "person" } });
  expect(await mind.owner.list("list_events", { type: "regression.waived" })).toMatchObject([{ data: waiver }]);
});

describe("regressions", () => {
  test("are ended cases of the lineage, pinned once, by its owner's side", async () => {
    const mind = await gateway.newMind();
    const [loop, other] = [await mind.shadowLoop([question()]), await mind.shadowLoop([complete()])];
    const started = await mind.start(loop);
    const tryPin = (caller, { case_id }) => caller.attempt("pin_regression", { loop_id: loop.loop_id, case_id });
    expectRefusal(await tryPin(mind.agent, started), 409, "case_open");
    await mind.owner.act("case_cancel", started.case_id);
    expect(pathsOf(await tryPin(mind.agent, await mind.run(other)))).toEqual(["case_id"]);
    const member = await mind.addPerson("member");
    expectRefusal(await tryPin(member, started), 403, "not_yours");
    expectRefusal(await tryPin((await gateway.newMind()).owner, started), 404, "not_found");

    const replies = await Promise.all([tryPin(mind.agent, started), tryPin(mind.owner, started)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 201]);
    const ofRevision = { loop_id: (await revise(mind, loop)).loop_id };
    expect(await member.list("list_regressions", ofRevision)).toEqual([replies[0].body]);

    const target = { ...ofRevision, regression_id: replies[0].body.regression_id };
    expectRefusal(await mind.agent.attempt("delete_regression", target), 403, "missing_grant");
    expectRefusal(await member.attempt("delete_regression", target), 403, "not_yours");
    expectRefusal(
      await mind.owner.attempt("delete_regression", { ...target, loop_id: other.loop_id }),
      404,
      "not_found",
    );
    await mind.owner.call("delete_regression", target);
    expect(await member.list("list_regressions", ofRevision)).toEqual([]);
  });

  test("outlive their cases, and keep odd keys", async () => {
    const mind = await gateway.newMind();
    const data = JSON.parse('{"__proto__": {"a": 1}, "$type": "Param"}');
    const nodes = [equals('{{ inputs.data["__proto__"].a }}', 1)];
    const v1 = await mind.shadowLoop(nodes, { inputs: [{ name: "data", type: "json" }] });
    const done = await mind.run(v1, { data });
    await pin(mind.agent, v1, done);
    await gateway.services().db.case.delete({ where: { id: done.case_id } });
    const { regressions, history } = await replayOf(mind, await revise(mind, v1));
    expect([regressions[0].verdict, regressions[0].after.status, history]).toEqual(["same", "completed", []]);
    expect(JSON.stringify(regressions[0].inputs.data)).toBe(JSON.stringify(data));
  });
});

describe("a replay", () => {
  test("goes out of date when a regression is pinned or deleted, also while it runs", async () => {
    const mind = await gateway.newMind();
    const v1 = await mind.shadowLoop([complete()]);
    const [first, second] = [await mind.run(v1), await mind.run(v1)];
    const v2 = await revise(mind, v1);
    const expectOutOfDate = async () => {
      expect((await storedReplay(mind, v2)).current).toBe(false);
      expectRefusal(await tryApprove(mind, v2), 409, "replay_required");
    };
    expect(await storedReplay(mind, v2)).toBeNull();
    await replayOf(mind, v2);
    const { regression_id } = await pin(mind.agent, v1, first);
    await expectOutOfDate();
    await replayOf(mind, v2);
    await mind.owner.call("delete_regression", { loop_id: v1.loop_id, regression_id });
    await expectOutOfDate();

    // The replay has begun when it asks for the catalog.
    const { catalogs } = gateway.services();
    vi.spyOn(catalogs, "current").mockImplementationOnce(async (mindId) => {
      await pin(mind.agent, v1, second);
      return catalogs.current(mindId);
    });
    expect((await replayOf(mind, v2)).current).toBe(false);
    await expectOutOfDate();
    await replayOf(mind, v2);
    expect((await tryApprove(mind, v2)).status).toBe(200);
  });

  test("calls nothing and opens no card, and says what a case never had", async () => {
    const mind = await gateway.newMind();
    const shop = await connectService(mind);
    const model = await connectModel(mind, () => [200, chatCompletion("bug")]);
    await shop.donate("tag", "reversible");
    const nodes = [
      invoke("http.get", { connection: "shop" }),
      { node: "model", prompt: "Label this." },
      invoke("memory.set", { key: "seen", value: "{{ inputs.amount }}" }),
      invoke("tag", {}),
    ];
    const v1 = await mind.activeLoop(nodes, { inputs, ...allow("irreversible"), budget: { max_spend_usd: 1 } });
    await pin(mind.agent, v1, await mind.run(v1, { amount: 1 }));
    const { db } = gateway.services();
    const traces = async () => [shop.seen.length, model.seen.length, await db.card.count(), await db.case.count()];
    const before = await traces();

    let newest = v1;
    const verdictWith = async (node) => {
      newest = await revise(mind, newest, { nodes: [...nodes, node] });
      const [{ verdict, differences }] = (await replayOf(mind, newest)).regressions;
      return [verdict, ...differences].join(": ");
    };
    expect(await verdictWith(complete())).toBe("same");
    expect(await verdictWith(invoke("http.send", { connection: "shop" }))).toMatch(/^different: .*http.send/);
    expect(await verdictWith(question())).toMatch(/^unrecorded: needs an answer/);
    expect(await verdictWith(invoke("http.get", { connection: "shop", path: "/new" }))).toMatch(/^unrecorded/);
    expectRefusal(await tryApprove(mind, newest), 409, "replay_failed");
    expect(await traces()).toEqual(before);
  });

  test("covers every regression and the last 50 ended cases, of which only the first gate", async () => {
    const mind = await gateway.newMind();
    const v1 = await mind.shadowLoop([complete()], { inputs, budget: { max_open_cases: 60 } });
    const cases = await Promise.all(Array.from({ length: 53 }, (_, amount) => mind.start(v1, { amount })));
    for (const done of cases.slice(0, 40)) await pin(mind.agent, v1, done);
    const v2 = await revise(mind, v1, { nodes: [equals("{{ inputs.amount < 40 }}", true)] });
    const { passed, regressions, history } = await replayOf(mind, v2);
    expect([passed, new Set(regressions.map(({ case_id }) => case_id)).size]).toEqual([true, 40]);
    const newest = (await mind.cases(v1)).slice(0, 50);
    expect(history.map(({ case_id, verdict }) => [case_id, verdict])).toEqual(
      newest.map(({ case_id, inputs }) => [case_id, inputs.amount < 40 ? "same" : "different"]),
    );
    expect((await tryApprove(mind, v2)).status).toBe(200);
  });

  test("cuts long values short, and still judges the whole", async () => {
    const mind = await gateway.newMind();
    await connectService(mind);
    const send = (text) => [invoke("http.send", { connection: "shop", body: text })];
    const spec = { inputs: [{ name: "text", type: "string" }], ...allow("irreversible") };
    const v1 = await mind.shadowLoop(send("{{ inputs.text }}"), spec);
    await pin(mind.agent, v1, await mind.run(v1, { text: "x".repeat(100_000) }));
    const [entry] = (await replayOf(mind, await revise(mind, v1, { nodes: send("{{ inputs.text }}!") }))).regressions;
    expect(entry).toMatchObject({ verdict: "different", abridged: true });
    expect(JSON.stringify(entry).length).toBeLessThan(3000);
  });
});

describe("a lineage", () => {
  test("takes one successor at a time, and needs no replay until something was approved", async () => {
    const mind = await gateway.newMind();
    const v1 = await mind.propose([complete()]);
    const tryRevise = (changes, caller = mind.agent) => caller.attempt("loop_compose", revision(v1, changes));
    expectRefusal(await tryRevise({}, await mind.addPerson("member")), 403, "not_yours");
    expectRefusal(await tryRevise({}, (await gateway.newMind()).agent), 404, "not_found");
    const rivals = await Promise.all(["One.", "Two."].map((purpose) => tryRevise({ purpose })));
    const [won, lost] = rivals.sort((a, b) => a.status - b.status);
    expect(expectRefusal(lost, 409, "stale_revision").loop_id).toBe(won.body.loop_id);
    expect(await tryRevise({ purpose: won.body.spec.purpose })).toMatchObject({ status: 200, body: { version: 2 } });
    expect((await mind.loop(v1)).status).toBe("retired");
    expect((await tryApprove(mind, won.body)).status).toBe(200);
  });

  test("keeps its owner, and approval retires an earlier shadow revision with its cases", async () => {
    const mind = await gateway.newMind();
    const member = await mind.addPerson("member");
    const v1 = await member.call("loop_compose", draft([question()]));
    await member.act("loop_approve", v1.loop_id);
    const open = await mind.start(v1);
    const v2 = await mind.owner.call("loop_compose", revision(v1));
    await member.act("loop_replay", v2.loop_id);
    expect((await member.act("loop_approve", v2.loop_id)).loop.owner).toBe(member.email);
    expect([(await mind.loop(v1)).status, (await mind.case(open)).status]).toEqual(["retired", "cancelled"]);
  });

  test("is compared with the revision in force, so that a widening cannot hide in between", async () => {
    const mind = await gateway.newMind();
    const v1 = await mind.activeLoop([complete()]);
    const v2 = await approvedRevision(mind, v1, allow("irreversible"));
    const v3 = await revise(mind, v2, { purpose: "Only new words." });
    const diff = ({ loop_id }, against) => mind.agent.call("get_revision_diff", { loop_id, against });
    const inForce = await diff(v3);
    expect([inForce.against.version, inForce.changes[0].widens]).toEqual([1, "effects"]);
    expect((await diff(v3, v2.loop_id)).changes).toMatchObject([{ path: expect.stringContaining("purpose") }]);
    expect(await diff(v1)).toEqual({ against: null, changes: [] });
    const tryAgainst = (against) => mind.agent.attempt("get_revision_diff", { loop_id: v3.loop_id, against });
    expect(pathsOf(await tryAgainst((await mind.propose([complete()])).loop_id))).toEqual(["against"]);
    expectRefusal(await tryAgainst(randomUUID()), 404, "not_found");
  });

  test("goes back by proposing an earlier spec, once", async () => {
    const mind = await gateway.newMind();
    const v1 = await mind.shadowLoop([complete("old")]);
    const v2 = await approvedRevision(mind, v1, { nodes: [complete("new")] });
    const revert = ({ loop_id }, caller = mind.owner) => caller.attempt("revert_loop", { loop_id });
    expectRefusal(await revert(v2), 409, "invalid_transition");
    expectRefusal(await revert(v1, await mind.addPerson("member")), 403, "not_yours");
    const { status, body: v3 } = await revert(v1);
    expect([status, v3.status, v3.spec]).toEqual([201, "proposed", { ...v1.spec, version: 3, supersedes: v2.loop_id }]);
    expect(await revert(v1)).toMatchObject({ status: 200, body: { loop_id: v3.loop_id } });
    expect(v3.blocked_acts.loop_approve.code).toBe("replay_required");
  });
});
