import { describe, expect, test } from "vitest";
import { eventually, expectRefusal } from "../support/client";
import { useGateway } from "../support/gateway";
import { complete, draft, equals, question } from "../support/specs";

const gateway = useGateway();

describe("composing", () => {
  test("gives a proposed shadow loop with its defaults, summary and next runs", async () => {
    const mind = await gateway.newMind();
    const loop = await mind.propose([question()], { trigger: { every: "5m" } });
    expect(loop).toMatchObject({ status: "proposed", rollout: "shadow", owner: mind.email, proposed_by: "Agent" });
    expect(loop.spec.budget).toEqual({
      max_nodes_per_case: 100,
      max_wall_clock: "7d",
      max_spend_usd: 0,
      max_open_cases: 1,
    });
    expect(loop.summary).toContain("5 minutes");
    expect(loop.next_runs.map((at) => Date.parse(at) - Date.parse(loop.next_runs[0]))).toEqual([
      0, 3e5, 6e5, 9e5, 12e5,
    ]);
  });

  test("racing to compose one proposal makes one loop", async () => {
    const { agent } = await gateway.newMind();
    const same = draft([question()]);
    const replies = await Promise.all(Array.from({ length: 8 }, () => agent.attempt("loop_compose", same)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 200, 200, 201]);
    expect(await agent.list("list_loops")).toHaveLength(1);
  });

  test("a name is taken until its loop is retired", async () => {
    const mind = await gateway.newMind();
    const first = await mind.propose([question()], {}, "Nightly");
    const other = draft([complete()], {}, "Nightly");
    expect(expectRefusal(await mind.agent.attempt("loop_compose", other), 409, "name_taken").loop_id).toBe(
      first.loop_id,
    );
    await mind.owner.act("loop_retire", first.loop_id);
    expect((await mind.agent.call("loop_compose", other)).lineage_id).not.toBe(first.lineage_id);
  });

  test("a bad spec is refused with every path, and nothing is stored", async () => {
    const { agent } = await gateway.newMind();
    const reply = await agent.attempt(
      "loop_compose",
      draft([question({ timeout: "soon" }), question({ audience: "nobody@example.com" })]),
    );
    expect(expectRefusal(reply, 422, "invalid").errors.map(({ path }) => path)).toEqual([
      "spec.nodes[0].timeout",
      "spec.nodes[1].audience",
    ]);
    expect(await agent.list("list_loops")).toEqual([]);
  });
});

describe("the lifecycle", () => {
  const ways = {
    proposed: [],
    approved: ["loop_approve"],
    paused: ["loop_approve", "loop_pause"],
    active: ["loop_approve", "loop_activate"],
    rejected: ["loop_reject"],
    retired: ["loop_retire"],
  };
  const acts = ["approve", "reject", "pause", "resume", "activate", "demote", "retire"];
  // One letter for each act above: changes, holds already, invalid.
  const verdicts = {
    proposed: "cciiihc",
    approved: "hichchc",
    paused: "iihcchc",
    active: "hichhcc",
    rejected: "ihiiiii",
    retired: "iiiiiih",
  };

  test.each(Object.keys(ways))("every act from %s", async (state) => {
    const mind = await gateway.newMind();
    let seen = "";
    for (const act of acts) {
      const { loop_id } = await mind.propose([complete()]);
      for (const step of ways[state]) await mind.owner.act(step, loop_id);
      const blocked = (await mind.loop({ loop_id })).blocked_acts[`loop_${act}`];
      const { body } = await mind.owner.tryAct(`loop_${act}`, loop_id);
      seen += body.code === "invalid_transition" ? "i" : body.changed ? "c" : "h";
      expect(blocked === undefined).toBe(body.changed === true);
    }
    expect(seen).toBe(verdicts[state]);
  });

  test("open cases stop activation and retirement until they are cancelled", async () => {
    const mind = await gateway.newMind();
    const loop = await mind.shadowLoop([question()], { budget: { max_open_cases: 3 } });
    const started = await Promise.all([mind.start(loop), mind.start(loop)]);
    for (const act of ["loop_activate", "loop_retire"])
      expectRefusal(await mind.owner.tryAct(act, loop.loop_id), 409, "open_cases");
    const activated = await mind.owner.act("loop_activate", loop.loop_id, { cancel_open_cases: true });
    expect(activated.loop).toMatchObject({ rollout: "active", open_cases: 0 });
    for (const one of started) expect((await mind.case(one)).status).toBe("cancelled");
    expect(await mind.openCards(loop)).toEqual([]);
  });

  test("only the owner or an admin acts, and each act is on the record", async () => {
    const mind = await gateway.newMind();
    const [author, colleague] = [await mind.addPerson("member"), await mind.addPerson("member")];
    const { loop_id } = await author.call("loop_compose", draft([complete()]));
    expectRefusal(await colleague.tryAct("loop_approve", loop_id), 403, "not_yours");
    expect(expectRefusal(await mind.agent.tryAct("loop_approve", loop_id), 403, "missing_grant").detail).toContain(
      `/loops/${loop_id}`,
    );
    await author.act("loop_approve", loop_id, { note: "Looks right" });
    await mind.owner.act("loop_pause", loop_id);
    const events = await mind.owner.list("list_events", { loop_id });
    expect(events.map(({ type }) => type)).toEqual(["loop.paused", "loop.approved", "loop.proposed"]);
    expect(events[1]).toMatchObject({ actor: { id: author.person_id }, data: { note: "Looks right" } });
  });
});

describe("lists", () => {
  test("page newest first, and search takes wildcards as text", async () => {
    const mind = await gateway.newMind();
    for (const name of ["100% done", "100 days", "Other"]) await mind.propose([complete()], {}, name);
    const first = await mind.owner.call("list_loops", { limit: 2 });
    const second = await mind.owner.call("list_loops", { limit: 2, cursor: first.next_cursor });
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(["Other", "100 days", "100% done"]);
    expect(second.next_cursor).toBeNull();
    expect((await mind.owner.list("list_loops", { search: "0% D" })).map(({ name }) => name)).toEqual(["100% done"]);
    expectRefusal(await mind.owner.attempt("list_loops", { cursor: "nonsense" }), 422, "invalid");
  });

  test("a loop's figures are plain numbers", async () => {
    const mind = await gateway.newMind();
    const inputs = [{ name: "ok", type: "boolean" }];
    const loop = await mind.shadowLoop([equals("{{ inputs.ok }}", true), question()], { inputs });
    await mind.run(loop, { ok: false });
    await mind.start(loop, { ok: true });
    const listed = await eventually("the loop", async () => (await mind.owner.list("list_loops"))[0]);
    expect(listed).toMatchObject({
      open_cases: 1,
      consecutive_failures: 1,
      recent_outcomes: [{ status: "waiting" }, { status: "failed" }],
    });
  });
});

test("a check says why compose would make no new loop of a sound spec", async () => {
  const mind = await gateway.newMind();
  const conflictOf = async (proposal, caller = mind.agent) => (await caller.call("check_spec", proposal)).conflict;
  const first = draft([question()]);
  expect(await conflictOf(first)).toBeNull();
  const { loop_id } = await mind.agent.call("loop_compose", first);
  expect(await conflictOf(first)).toMatchObject({ code: "exists", loop_id });
  expect(await conflictOf(draft([complete()], {}, first.name))).toMatchObject({ code: "name_taken", loop_id });

  const next = (nodes) => draft(nodes, { version: 2, supersedes: loop_id }, first.name);
  expect(await conflictOf(next([complete()]))).toBeNull();
  expect(await conflictOf(next([complete()]), await mind.addPerson("member"))).toMatchObject({ code: "not_yours" });
  const second = await mind.agent.call("loop_compose", next([complete()]));
  expect(await conflictOf(next([question()]))).toMatchObject({ code: "stale_revision", loop_id: second.loop_id });
});
