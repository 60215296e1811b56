import { goalDetailSchema, goalStartSchema, Refusal } from "@loopgate/spec";
import { expect } from "vitest";
import { applyMove, detailOf, dueAt, startBacklog, startGoal } from "../index";

export const agent = { kind: "agent", name: "Agent" };
export const person = { kind: "person", name: "Owner" };
export const START = Date.parse("2026-03-02T09:00:00Z");
const NAME = { goal_id: "goal-1", slug: "parser" };

export const tests = { id: "tests", text: "The tests pass", tier: 1, check: { command: "npm test" } };
export const step = (id, more = {}) => ({ id, name: `Step ${id}`, done_when: "It is written", ...more });

/** Holds a goal as the gateway would, on a clock of its own. */
export function drive(begin) {
  let cards = 0;
  const occasion = (by) => ({ now: g.now, by, cardId: `card-${++cards}` });
  const g = {
    now: START,
    state: undefined,
    commands: [],
    move(move, by = agent) {
      const change = applyMove(g.state, move, occasion(by));
      g.state = JSON.parse(JSON.stringify(change.state));
      g.commands.push(...change.commands);
      return g.view();
    },
    view(full = false) {
      const { started_at, ended_at } = g.state;
      const owner = {
        owner: "owner@example.com",
        owner_id: "person-1",
        owner_name: "Owner",
        parent_id: null,
        case_id: null,
      };
      const outlook = { now: g.now, publicUrl: "https://example.com", modelOf: (role) => `${role}-model` };
      const origin = { ...owner, started_at, ended_at, updated_at: started_at };
      return goalDetailSchema.parse(detailOf(g.state, origin, outlook, full));
    },
    /** Asserts that `act` is refused with this code and changes nothing, and gives the refusal. */
    refuses(code, act) {
      const before = structuredClone(g.state);
      const refusal = refusalOf(act);
      expect(refusal?.code, refusal?.message).toBe(code);
      expect(g.state).toEqual(before);
      return { detail: refusal.message, ...refusal.facts };
    },
    pass(seconds) {
      g.now += seconds * 1000;
      const due = dueAt(g.state);
      return due !== null && due <= g.now ? g.move({ type: "tick" }, { kind: "gateway", name: "Loopgate" }) : g.view();
    },
    card: () => g.commands.findLast(({ type }) => type === "open_card").card,
    events: (name) => g.commands.filter((command) => command.name === name),
    answer: (decision, more = {}) =>
      g.move({ type: "answer", card_id: g.state.gate?.card_id, decision, ...more }, person),
    to: (to) => g.move({ type: "advance", to }),
    record: (kind, fields = {}) => g.move({ type: "record", kind, ...fields }),
    report: (step_id, status = "succeeded", more = {}) => g.record("step", { step_id, status, ...more }),
    checkpoint: (wait, more = {}) =>
      g.move({ type: "checkpoint", journal: "Pushed", next_action: "Read CI", wait, ...more }),
    decide: (decision = "done", more = {}) => g.move({ type: "decide", decision, reason: "Checked", ...more }),
    verify: (passed, excerpt = "output", more = {}) =>
      g.record("verification", {
        criterion_id: "tests",
        passed,
        command: "npm test",
        exit_code: passed ? 0 : 1,
        excerpt,
        ...more,
      }),
    verdict: (lens, verdict = "pass") => g.record("verdict", { lens, verdict, reason: "Read the change" }),
    orient() {
      g.record("orientation", { constraints: [], unknowns: [] });
      return g.to("PLAN");
    },
    begin(steps = [step("a")], more = {}) {
      if (g.state.phase === "ORIENT") g.orient();
      g.move({ type: "plan", steps, ...more });
      return g.to("EXECUTE");
    },
    execute() {
      g.begin();
      g.report("a");
      return g.to("VERIFY");
    },
    repair() {
      g.to("REPAIR");
      g.record("fix", { summary: "Handled the empty line" });
      return g.to("VERIFY");
    },
    review() {
      g.execute();
      g.verify(true);
      return g.to("REVIEW_GATE");
    },
    integrate() {
      g.review();
      return g.to("INTEGRATE");
    },
  };
  g.state = begin(NAME, occasion(agent)).state;
  return g;
}

export function started(terms = {}) {
  const start = goalStartSchema.parse({ objective: "Fix the parser", criteria: [tests], ...terms });
  return drive((name, occasion) => (start.items ? startBacklog : startGoal)(start, name, occasion));
}

export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const pathsOf = ({ errors }) => errors.map(({ path }) => path);
