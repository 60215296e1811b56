import { allNodes, canonicalJson, isOpen, toMicros } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { probe, replay } from "./index";
import { begin, playOut, stories } from "./testing/generate";
import { catalog } from "./testing/specs";

const always = (holds) => fc.assert(fc.property(stories, holds), { seed: 20_300_131, numRuns: 250 });
const isMutation = ({ request }) => ["tag", "mail", "refund"].includes(request.action);
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

test("a case ends within its budgets, leaves nothing open, and then never changes", () => {
  always((story) => {
    const { budget } = story.program;
    let final = null;
    const run = playOut(begin(story), story.moves, ({ state, spent }) => {
      if (final) expect(state).toBe(final);
      if (!isOpen(state.status)) final = state;
      expect(state.spendMicros).toBe(sum(Object.values(spent)));
      expect(state.spendMicros).toBeLessThanOrEqual(toMicros(budget.max_spend_usd));
      for (const micros of Object.values(spent)) {
        expect(micros + story.spentTodayMicros).toBeLessThanOrEqual(toMicros(budget.max_daily_spend_usd ?? 2));
      }
    });
    const { state } = run;
    expect(run.cancel().tick(1e9).state).toBe(state);
    expect(state.outcome).not.toBeNull();
    expect(run.statuses.filter((status) => status !== "skipped").length).toBeLessThanOrEqual(budget.max_nodes_per_case);
    expect(run.statuses.filter((status) => status === "running" || status === "waiting")).toEqual([]);
    expect([run.ready.size, run.underWay.size]).toEqual([0, 0]);
    expect(run.openCards.map((card) => card.kind)).toEqual(state.status === "escalated" ? ["escalation"] : []);
  });
});

test("no mutation is performed in shadow, or after a demotion", () => {
  always((story) => {
    let allowed = 0;
    playOut(begin(story), story.moves, ({ world, performed }) => {
      if (world.rollout === "active") allowed = performed.length;
      expect(performed.slice(allowed).filter(isMutation)).toEqual([]);
    });
  });
});

test("a mutation that may have left is performed again only if it is idempotent or a person said retry", () => {
  always((story) => {
    const run = begin(story);
    const mayHaveLeft = new Set();
    const send = run.send.bind(run);
    run.send = (event) => {
      const isCurrent = event.type === "call_result" && run.underWay.get(event.step)?.attempt === event.attempt;
      if ((isCurrent && event.result.kind === "not_sent") || event.decision === "retry") mayHaveLeft.delete(event.step);
      const known = run.performed.length;
      send(event);
      for (const attempt of run.performed.slice(known).filter(isMutation)) {
        const { id } = run.state.steps[attempt.step];
        const isIdempotent =
          attempt.request.action === "tag" || allNodes(story.program.nodes).find((n) => n.id === id).idempotent;
        if (!isIdempotent) expect(mayHaveLeft).not.toContain(attempt.step);
        mayHaveLeft.add(attempt.step);
      }
      return run;
    };
    playOut(run, story.moves);
  });
});

test("a case and its retry, replayed under their own spec, are the same", () => {
  always((story) => {
    const first = playOut(begin(story), story.moves);
    for (const run of [first, playOut(first.retry(), story.retryMoves)]) {
      const { verdict, differences, before, after } = replay(story.program, run.past, { catalog }).report;
      expect([verdict, differences]).toEqual(["same", []]);
      expect(after.outcome.code).toBe(before.outcome.code);
      expect(after.steps.map((step) => step.id)).toEqual(before.steps.map((step) => step.id));
    }
  });
});

test("a retry makes a call afresh only once it has used up every earlier success of that call", () => {
  always((story) => {
    const first = playOut(begin(story), story.moves);
    const last = playOut(first.retry().cancel().retry(), story.retryMoves);
    const keyOf = (step) => canonicalJson([step.action, step.memo?.intended ?? step.args]);
    const successes = (run, key) =>
      run.state.steps.filter((step) => keyOf(step) === key && step.status === "succeeded");
    for (const attempt of last.performed.filter(isMutation)) {
      const step = last.state.steps[attempt.step];
      const reused = successes(last, keyOf(step)).filter((each) => each.reused);
      expect(reused.length).toBeGreaterThanOrEqual(successes(first, keyOf(step)).length);
    }
  });
});

test("probes find nothing between a spec and its copy, and what they find between two specs differs", () => {
  const holds = (story, other) => {
    const { past } = playOut(begin(story), story.moves);
    expect(probe(story.program, structuredClone(story.program), [past], { catalog }).probes).toEqual([]);
    for (const found of probe(story.program, other.program, [past], { catalog }).probes) {
      expect(found.verdict).not.toBe("same");
    }
  };
  fc.assert(fc.property(stories, stories, holds), { seed: 20_300_131, numRuns: 40 });
});
