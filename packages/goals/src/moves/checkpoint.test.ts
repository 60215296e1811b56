import { describe, expect, test } from "vitest";
import { pathsOf, person, START, started } from "../testing/driver";

describe("checkpoints", () => {
  test.each([
    [{ seconds: 270 }, 270],
    [{ seconds: 1200, reason: "The build is slow" }, 1200],
    [{ seconds: 3600, reason: "The build is slow" }, 3600],
    [{ seconds: 600, tracked: true }, 3600],
    [{ seconds: 3601 }, null],
  ])("a wait of %j wakes after %s seconds", (wait, seconds) => {
    const wake_at = seconds && new Date(START + seconds * 1000).toISOString();
    expect(started().checkpoint(wait)).toMatchObject({ status: "waiting", wait: { wake_at, parked: !seconds } });
  });

  test.each([
    [{ seconds: 271 }, "wait.seconds"],
    [{ seconds: 1199, reason: "Slow" }, "wait.seconds"],
    [{ seconds: 1200 }, "wait.reason"],
    [{ for: "CI" }, "wait.seconds"],
  ])("a wait of %j is refused", (wait, path) => {
    const g = started();
    expect(pathsOf(g.refuses("invalid", () => g.checkpoint(wait)))).toEqual([path]);
  });

  test("the gateway wakes a sleeper once, and work ends a sleep early", () => {
    const g = started();
    expect(g.checkpoint({ seconds: 600, usage_limit: true }).status).toBe("limit_paused");
    expect(g.pass(600).status).toBe("working");
    g.checkpoint({ seconds: 9999 });
    expect(g.pass(99_999).status).toBe("waiting");
    expect(g.orient().status).toBe("working");
    expect(g.events("goal.woke")).toHaveLength(1);
  });

  test("an entry has three lines, and past 80 the older phases are summed up", () => {
    const g = started();
    g.refuses("invalid", () => g.checkpoint(undefined, { journal: "1\r\n2\r3\n4" }));
    const write = (count) =>
      Array.from({ length: count }, () => g.checkpoint(undefined, { journal: "one\ntwo" })).at(-1);
    write(30);
    g.orient();
    expect(write(10).journal_summary).toEqual([]);
    expect(write(1)).toMatchObject({ journal_summary: ["ORIENT: 11 earlier entries. The last: one two"] });
    expect([g.view().journal.length, g.view(true).journal.length]).toEqual([30, 41]);
  });
});

describe("ownership", () => {
  test("a sleeper is protected from other machines until its wake, and a former owner is refused", () => {
    const g = started();
    const claim = (session, machine) => () => g.move({ type: "claim", session, machine });
    claim("s1", "laptop")();
    g.refuses("owned_elsewhere", () => g.checkpoint());
    g.checkpoint({ seconds: 120 }, { session: "s1" });
    g.refuses("owned_elsewhere", claim("s2", "server"));
    claim("s3", "laptop")();
    g.pass(120);
    expect(claim("s2", "server")().next_moves[0].input.session).toBe("s2");
    const refusal = g.refuses("owned_elsewhere", () => g.checkpoint(undefined, { session: "s3" }));
    expect(refusal.next_moves).toMatchObject([{ operation: "goal_claim" }]);
  });

  test("an agent lifts its own pause, and never a person's", () => {
    const g = started();
    g.move({ type: "pause" });
    g.refuses("invalid_transition", () => g.orient());
    expect(g.move({ type: "resume" }).status).toBe("working");
    g.move({ type: "pause" });
    g.move({ type: "pause" }, person);
    g.move({ type: "pause" });
    for (const type of ["resume", "drop"]) g.refuses("person_required", () => g.move({ type }));
    expect(g.move({ type: "resume" }, person).status).toBe("working");
  });

  test("answering a gate leaves a pause, and resuming leaves a gate", () => {
    const g = started();
    g.move({ type: "gate", gate: "policy", question: "May I?" });
    g.move({ type: "pause" }, person);
    expect(g.move({ type: "resume" }, person).status).toBe("blocked");
    g.move({ type: "pause" }, person);
    expect(g.answer("approve").status).toBe("paused");
  });
});
