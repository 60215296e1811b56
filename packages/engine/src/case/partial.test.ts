import { Quota } from "@loopgate/spec";
import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, currentSteps, MissingSteps, namedSteps, setAside } from "../index";
import { begin, playOut, stories } from "../testing/generate";
import { start } from "../testing/run";
import { ask, call, check, finish, pause } from "../testing/specs";

function withOnly(state, positions) {
  const steps = new Array(state.steps.length);
  for (const position of positions) steps[position] = state.steps[position];
  return { ...state, steps };
}

/** As a gateway does it: with the steps that the case is at, and then with those that the engine asks for. */
function advanceLazily(program, state, event, world, loaded = currentSteps(state)) {
  try {
    const { state: next, commands } = advance(program, withOnly(state, loaded), event, world);
    const steps = Array.from(next.steps, (step, position) => step ?? state.steps[position]);
    return { state: { ...next, steps }, commands };
  } catch (error) {
    if (!(error instanceof MissingSteps)) throw error;
    return advanceLazily(program, state, event, world, [...loaded, ...error.positions]);
  }
}

test("a case goes the same way whichever of its past steps are loaded", () => {
  const property = fc.property(stories, (story) => {
    const run = begin(story);
    const send = run.send.bind(run);
    run.send = (event) => {
      const world = { ...run.world, newCardId: () => "card" };
      if (event.type !== "cancel") {
        expect(advanceLazily(run.program, run.state, event, world)).toEqual(
          advance(run.program, run.state, event, world),
        );
      }
      return send(event);
    };
    playOut(run, story.moves);
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});

test("of a thousand visits, a transition needs the step that it is at and the last visit that a template names", () => {
  const nodes = [
    call("read", {}, { id: "first" }),
    pause("1s", { id: "nap" }),
    check("{{ steps.first.output.n + steps.nap.visits }}", 0, { on_fail: { goto: "nap" } }),
  ];
  const run = start(nodes, { budget: { max_nodes_per_case: 10_000 } }).succeed({ n: 1 });
  const { program, world } = run;
  let { state } = run;
  for (let visit = 0; visit < 1000; visit++) {
    const needed = [...currentSteps(state), ...namedSteps(program, state)];
    expect(needed).toEqual([1 + 2 * visit, 0]);
    state = advance(program, withOnly(state, needed), { type: "tick" }, { ...world, now: state.wakeAt }).state;
  }
  expect(state.steps.at(-2).args.subject).toBe(1001);
});

const COSTLY = check("{{ inputs.xs.all(a, inputs.xs.all(b, a + b >= 0)) }}", true);
const numbers = [{ inputs: [{ name: "xs", type: "json" }] }, { xs: Array.from({ length: 100 }, (_none, n) => n) }];

test("a transition stops before the step that its quota cannot pay for, and another goes on from there", () => {
  const [spec, inputs] = numbers;
  const nodes = [check(1, 1), COSTLY, finish("done")];
  const run = start(nodes, spec, { inputs, world: { quota: new Quota(10_000) } });
  expect([run.state.status, run.state.wakeAt, run.statuses]).toEqual(["running", run.world.now, ["succeeded"]]);

  const paused = run.state;
  expect(run.with({ quota: new Quota(10_000) }).tick().state).toBe(paused);
  expect(run.with({ quota: new Quota(10_000_000) }).tick().state).toEqual(start(nodes, spec, { inputs }).state);
});

test("costly steps are taken a few at a time", () => {
  const [spec, inputs] = numbers;
  const run = start(Array(60).fill(COSTLY), spec, { inputs, world: { quota: new Quota(50_000_000) } });
  expect(run.state.status).toBe("running");
  expect(run.state.steps.length).toBeGreaterThan(0);
  expect(run.state.steps.length).toBeLessThan(30);
});

test("a case that is set aside fails with a card, though its loop has no room for escalations", () => {
  const run = start([ask()], {}, { world: { openEscalations: 10 } });
  run.apply(setAside(run.program, run.state, "It cannot move.", run.world));
  expect(run.ending).toEqual(["failed", "set_aside"]);
  expect(run.cards.map(({ kind, status }) => [kind, status])).toEqual([
    ["question", "withdrawn"],
    ["escalation", "open"],
  ]);
});
