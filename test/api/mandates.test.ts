import { describe, expect, test } from "vitest";
import { client, eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { connectMcp } from "../support/mcp";
import { rowsRead } from "../support/rows-read";
import { connectService } from "../support/service";
import { allow, draft, invoke } from "../support/specs";

const gateway = useGateway({ LOOPGATE_RETENTION: "1d" });

const upTo = (at_most, limits) => ({ allow: [{ action: "refund", where: [{ arg: "amount", at_most }], limits }] });
const daily = (total) => [{ total, of: "amount", per: "1d" }];
const onceAnOrder = [{ calls: 1, each: "order", per: "30d" }];

const nodes = [
  {
    node: "for_each",
    items: "{{ inputs.refunds }}",
    nodes: [invoke("refund", "{{ item }}", { on_fail: { continue: true } })],
  },
];
const spec = {
  inputs: [{ name: "refunds", type: "json" }],
  budget: { max_open_cases: 100, max_nodes_per_case: 200 },
  ...allow("irreversible"),
};

/** A loop that would send, unasked, whatever refunds it is given. */
async function refunder(rollout = "activeLoop") {
  const mind = await gateway.newMind();
  const shop = await connectService(mind);
  await shop.donate("refund", "irreversible");
  const loop = await mind[rollout](nodes, spec);
  const { loop_id } = loop;
  const start = (refunds, by = mind.owner) => by.call("start_case", { loop_id, inputs: { refunds }, wait: "20s" });
  return {
    mind,
    shop,
    loop,
    loop_id,
    start,
    put: (mandate) => mind.owner.call("put_mandate", { loop_id, ...mandate }),
    get: () => mind.agent.call("get_mandate", { loop_id }),
    verdicts: async (...refunds) =>
      (await start(refunds)).steps.flatMap((step) => step.mandate?.verdict ?? []).join(" "),
    paid: () => shop.seen.map(({ body }) => body.args.amount),
  };
}

describe("writing", () => {
  test("is for a person who answers for the loop, and is kept in the audit log", async () => {
    const { mind, loop_id, put, get } = await refunder();
    const member = await mind.addPerson("member");
    for (const name of ["put_mandate", "delete_mandate"]) {
      expectRefusal(await mind.agent.attempt(name, { loop_id }), 403, "missing_grant");
      expectRefusal(await member.attempt(name, { loop_id }), 403, "not_yours");
    }
    expectRefusal(await (await gateway.newMind()).owner.attempt("get_mandate", { loop_id }), 404, "not_found");
    const { tools } = await (await connectMcp(mind.owner)).client.listTools();
    const offered = tools.filter(({ name }) => name.includes("mandate"));
    expect(offered.map(({ name, annotations }) => [name, annotations.readOnlyHint]).sort()).toEqual(
      ["draft_mandate", "get_mandate", "try_mandate"].map((name) => [name, true]),
    );

    const [first, second] = [await put(upTo(50)), await put(upTo(60))];
    expect(await get()).toEqual(second);
    expect(await mind.owner.call("delete_mandate", { loop_id })).toMatchObject({ mandate: null, set_at: null });
    expect(await mind.owner.list("list_events", { loop_id, limit: 2 })).toMatchObject([
      { type: "mandate.removed", data: { before: second.mandate, after: null } },
      { type: "mandate.set", data: { before: first.mandate, after: second.mandate } },
    ]);
  });

  test("from a stale page is refused, but the same thing twice is not", async () => {
    const { mind, loop_id, put } = await refunder();
    await Promise.all([1, 2].map(() => put({ ...upTo(10), replaces: null })));
    expectRefusal(
      await mind.owner.attempt("put_mandate", { loop_id, ...upTo(90), replaces: null }),
      409,
      "stale_mandate",
    );
  });

  test("a suggestion is checked and shown, and has no force", async () => {
    const { mind } = await refunder();
    const compose = (suggested_mandate) =>
      mind.agent.attempt("loop_compose", { ...draft(nodes, spec, "Same"), suggested_mandate });
    expect(expectRefusal(await compose({ allow: [{ action: "refnud" }] }), 422, "invalid").errors).toEqual([
      { path: "suggested_mandate.allow[0].action", message: expect.stringContaining('Did you mean "refund"?') },
    ]);
    const { loop_id } = (await compose(upTo(5))).body;
    expect((await compose(upTo(9))).body).toMatchObject({
      loop_id,
      suggested_mandate: { allow: [{ where: [{ at_most: 9 }] }] },
    });
    expect((await mind.agent.call("get_mandate", { loop_id })).mandate).toBeNull();
  });
});

describe("a limit", () => {
  test.each([
    ["a total", daily(1.4), 14],
    ["each order", [{ calls: 3, each: "order", per: "1d" }], 6],
  ])("on %s holds against cases that race in two processes", async (_name, limits, room) => {
    const { mind, put, start, paid } = await refunder();
    await put(upTo(50, limits));
    const peer = await gateway.addPeer();
    const callers = [mind.owner, client(peer.url, mind.owner.key)];
    await Promise.all(Array.from({ length: 40 }, (_, n) => start([{ amount: 0.1, order: n % 4 < 2 }], callers[n % 2])));
    await peer.stop();
    expect(paid()).toHaveLength(room);
  });

  test("on each order stops a whole list that was sent before, and lets the new ones among it go", async () => {
    const { put, verdicts, get } = await refunder();
    await put({ ...upTo(50, onceAnOrder), otherwise: "refuse" });
    const refunds = (...orders) => orders.map((order) => ({ amount: 1, order }));
    const long = "x".repeat(5000);
    expect(await verdicts(...refunds("a", "b", "c", `${long}1`))).toBe("run run run run");
    const again = refunds("A", " b", "new", "c", "new", `${long}1`, `${long}2`);
    expect(await verdicts(...again)).toBe("refuse refuse run refuse refuse refuse run");
    expect((await get()).usage).toMatchObject([{ text: "once for each order in 30 days", most: 1, used: 1 }]);
  });

  test("is reset by no rewriting, revision or retention, and moves on with time", async () => {
    const { mind, loop, loop_id, put, get, verdicts } = await refunder();
    await put(upTo(50));
    await verdicts({ amount: 40, order: "a" }, { amount: 5, order: "b" });
    await mind.owner.call("delete_mandate", { loop_id });
    await verdicts({ amount: 7, order: "under no mandate" });
    await gateway.travel("2d");
    await eventually("retention", () => gateway.sweep().then(async () => (await mind.cases(loop)).length === 0));

    const weekly = [{ total: 50, of: "amount", per: "7d" }, ...onceAnOrder];
    expect((await put(upTo(10, weekly))).usage).toMatchObject([{ used: 5 }, { used: 1, value: "b" }]);
    expect((await put({ ...upTo(45, weekly), otherwise: "refuse" })).usage[0].used).toBe(45);
    const next = await mind.propose(nodes, { ...spec, version: 2, supersedes: loop_id }, loop.name);
    for (const act of ["loop_replay", "loop_approve", "loop_activate"]) await mind.owner.act(act, next.loop_id);
    const tryAll = async () => {
      const refunds = [
        { amount: 1, order: "A" },
        { amount: 6, order: "c" },
        { amount: 5, order: "d" },
      ];
      return (await mind.run(next, { refunds })).steps.flatMap((step) => step.mandate?.verdict ?? []);
    };
    expect(await tryAll()).toEqual(["refuse", "refuse", "run"]);
    await gateway.travel("6d");
    expect(await tryAll()).toEqual(["refuse", "run", "refuse"]);
    expect((await get()).usage[0].used).toBe(11);
  });

  test("is read in as few rows after many commits as after one", async () => {
    const { loop, put, verdicts } = await refunder();
    await put(upTo(50, daily(500)));
    const { pool, store } = gateway.services();
    const read = () =>
      rowsRead(
        pool,
        () => store.change({ lineageId: loop.lineage_id }, () => undefined),
        "load-lineages",
        "mandate_counts",
      );
    await verdicts({ amount: 1 });
    const atFirst = await read();
    await verdicts(...Array(30).fill({ amount: 1 }));
    expect(await read()).toBe(atFirst);
  });
});

test("an allowance covers nothing after its action has changed, until it is put again", async () => {
  const { mind, shop, loop_id, put, get, verdicts } = await refunder();
  await put(upTo(50));
  await shop.donate("refund", "irreversible", { path: "/elsewhere" });
  await mind.owner.act("loop_resume", loop_id);
  expect((await get()).warnings).toEqual([{ path: "allow[0]", message: expect.stringContaining("has changed") }]);
  expect(await verdicts({ amount: 1 })).toBe("ask");
  expect((await put(upTo(50))).warnings).toEqual([]);
  expect(await verdicts({ amount: 1 })).toBe("run");
});

test("a retry by the owner keeps the starter that the mandate does not cover", async () => {
  const { mind, loop, put, start, paid } = await refunder();
  await put(upTo(50));
  const { case_id } = await start([{ amount: 1 }], await mind.addPerson("admin"));
  await mind.owner.act("case_cancel", case_id);
  await mind.owner.act("case_retry", case_id);
  expect([(await mind.untilCard(loop)).reason, paid()]).toEqual([expect.stringContaining("starters"), []]);
});

test("an escalation is not told over a channel outside the mandate's connections", async () => {
  const mind = await gateway.newMind();
  const slack = await connectService(mind, (_request, response) => void response.end("ok"), { kind: "slack" });
  const escalate = { node: "complete_escalate", outcome: "escalate", reason: "{{ inputs.why }}" };
  const inputs = [{ name: "why", type: "string" }];
  const loop = await mind.activeLoop([escalate], { inputs, escalation: { channel: "shop" } });
  for (const connections of [[], ["shop"]]) {
    const { warnings } = await mind.owner.call("put_mandate", { loop_id: loop.loop_id, connections });
    expect(warnings).toHaveLength(1 - connections.length);
    await mind.run(loop, { why: `Allowed: ${connections.length}` });
    await gateway.travel("10m");
  }
  await eventually("the message", () => slack.seen.length > 0);
  expect(slack.seen.map(({ raw }) => raw.match(/Allowed: \d/g)[0])).toEqual(["Allowed: 1"]);
});

test("shadow fills limits of its own, and the draft and the trial come from what was held, sent and rejected", async () => {
  const { mind, loop, loop_id, put, get, verdicts } = await refunder("shadowLoop");
  await put(upTo(25, onceAnOrder));
  const late = (amount, order) => ({ amount, order, cause: "late" });
  expect(await verdicts(late(10, "a"), late(30, "b"))).toBe("run ask");
  expect(await verdicts(late(20, "a"))).toBe("ask");
  expect((await get()).usage).toMatchObject([{ used: 0, used_in_shadow: 1 }]);

  await mind.owner.act("loop_activate", loop_id);
  expect(await verdicts({ ...late(5, "a"), cause: "lost" })).toBe("run");
  await verdicts({ ...late(28, "c"), cause: "whim" });
  await mind.owner.answer(await mind.untilCard(loop), "reject");
  const trial = await mind.agent.call("try_mandate", { loop_id, mandate: upTo(50, daily(45)) });
  expect(trial.calls.map(({ args, verdict }) => `${args.amount} ${verdict}`)).toEqual([
    "10 run",
    "30 run",
    "20 ask",
    "5 run",
  ]);
  expect((await mind.agent.call("draft_mandate", { loop_id })).text).toContain(
    "it may refund up to 30 where cause is late or lost: at most 3 times and 60 in all a day.",
  );
});

test("a simulation takes a mandate", async () => {
  const { mind } = await refunder();
  const input = { spec: draft(nodes, spec).spec, inputs: { refunds: [{ amount: 80 }] } };
  const { steps } = await mind.agent.call("loop_simulate", { ...input, mandate: { ...upTo(50), otherwise: "refuse" } });
  expect(steps[1]).toMatchObject({ error: { code: "outside_mandate" }, mandate: { verdict: "refuse" } });
  expectRefusal(await mind.agent.attempt("loop_simulate", { ...input, mandate: { alow: [] } }), 422, "invalid");
});
