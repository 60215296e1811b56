import { Tally } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut, stories } from "../testing/generate";
import { MandatedRun } from "../testing/mandates";
import { START } from "../testing/run";
import { catalog } from "../testing/specs";

const WINDOWS = { "30s": 30_000, "1h": 3_600_000, "90d": 90 * 86_400_000 };
const CONNECTIONS = { read: "git", tag: "git", mail: "post", refund: "shop" };
const MUTATIONS = ["tag", "mail", "refund"];
const pick = fc.constantFrom;

const limit = fc
  .tuple(
    pick({ calls: 1 }, { calls: 3 }, { total: 4, of: "amount" }),
    pick({}, { each: "amount" }),
    pick(...Object.keys(WINDOWS)),
  )
  .map(([most, apart, per]) => ({ ...most, ...apart, per }));
const allowance = fc.record({
  action: pick(...MUTATIONS, "mail"),
  where: pick([], [], [{ arg: "amount", at_most: 1 }], [{ arg: "amount", at_most: 2 }]),
  limits: fc.array(limit, { maxLength: 2 }),
});
const mandates = fc.record({
  allow: fc.array(allowance, { minLength: 2, maxLength: 5 }),
  otherwise: pick("ask", "ask", "refuse"),
  connections: pick(undefined, undefined, ["git", "post"], ["post", "shop"]),
  agent_starts: fc.boolean(),
});
const actions = new Map(
  Array.from(catalog.actions, ([id, action]) => [id, { ...action, connection: CONNECTIONS[id] }]),
);

// The rules again, in their simplest form, so that the gate is not checked against itself.
const meets = ({ action, where }, call) =>
  action === call.action &&
  where.every(({ at_most }) => {
    const items = [call.amount].flat();
    return items.length > 0 && items.every((item) => typeof item === "number" && item >= 0 && item <= at_most);
  });

function expectCovered(mandate, call, unasked) {
  const met = mandate.allow.filter((one) => meets(one, call));
  expect(met).not.toEqual([]);
  for (const one of met) {
    for (const { calls, total, each, per } of one.limits) {
      const counted = unasked
        .filter((other) => meets(one, other) && other.at > call.at - WINDOWS[per])
        .filter((other) => !each || String(other.amount) === String(call.amount));
      if (total) expect(counted.reduce((sum, { amount }) => sum + amount, 0)).toBeLessThanOrEqual(total);
      else expect(counted.length).toBeLessThanOrEqual(calls);
      if (total) expect(call.amount).toBeTypeOf("number");
    }
  }
}

test("whatever the spec, what goes out unasked never passes the mandate", () => {
  const seen = { unasked: 0, stoppedByLimit: 0 };
  const property = fc.property(mandates, fc.array(stories, { minLength: 2, maxLength: 3 }), (mandate, revisions) => {
    const tally = new Tally();
    const unasked = [];
    let now = START;
    const play = ({ program, byAgent }, moves, earlier) => {
      const world = { now, catalog: { ...catalog, actions } };
      const run = new MandatedRun(program, { mandate, tally, world, start: { byAgent, reuse: earlier?.recording } });
      let known = 0;
      playOut(run, moves, () => {
        for (const { step, attempt, request } of run.performed.slice(known)) {
          const { action, args } = request;
          if (CONNECTIONS[action] && mandate.connections) expect(mandate.connections).toContain(CONNECTIONS[action]);
          const approvals = [run, earlier]
            .flatMap((one) => one?.cards ?? [])
            .filter(({ kind, status }) => kind === "action" && status === "answered");
          const isApproved = approvals.some((card) =>
            run.cards.includes(card) ? card.step === step : card.action === action,
          );
          if (!MUTATIONS.includes(action) || attempt > 1 || isApproved) continue;
          const call = { action, amount: args.amount, at: run.world.now };
          unasked.push(call);
          expect(!byAgent || mandate.agent_starts).toBe(true);
          expectCovered(mandate, call, unasked);
        }
        known = run.performed.length;
      });
      now = run.world.now;
      seen.stoppedByLimit += run.state.steps.filter((step) => step.mandate?.reason.includes("would pass")).length;
      return run;
    };
    for (const story of revisions) play(story, story.retryMoves, play(story, story.moves));
    seen.unasked += unasked.length;
  });
  fc.assert(property, { seed: 20_300_131, numRuns: 200 });
  // Else the property would hold of a gate that lets nothing through, or of limits that never fill.
  expect(Math.min(seen.unasked, seen.stoppedByLimit)).toBeGreaterThan(50);
});
