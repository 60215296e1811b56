import { parseJson, stringifyJson } from "@loopgate/spec";
import { advance, recordingOf, resolveInputs, startCase } from "../index";
import { catalog, programOf } from "./specs";

export const START = Date.parse("2030-01-31T12:00:00Z");
export const error = (code) => ({ code, message: `It went wrong: ${code}.` });

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) freeze(inner);
  return Object.freeze(value);
}

/** A case, and what a gateway would keep beside it. Each state is stored as JSON and frozen before its next event. */
export class Run {
  commands = [];
  cards = [];
  performed = [];
  ready = new Set();
  underWay = new Map();
  spent = {};

  constructor(program, { inputs = {}, start = {}, world = {} } = {}) {
    let cardsMade = 0;
    this.program = program;
    this.world = {
      now: START,
      rollout: "active",
      catalog,
      spentTodayMicros: 0,
      openEscalations: 0,
      target: () => ({ fingerprint: "first", approved: true, pulled: false }),
      newCardId: () => `card${++cardsMade}`,
      ...world,
    };
    const trigger = { source: "manual", due_at: new Date(START).toISOString() };
    const facts = { id: "case1", trigger, previousStartedAt: null, byAgent: false, ...start };
    const { values, problems } = resolveInputs(
      program,
      inputs,
      { ...facts, rollout: this.world.rollout },
      this.world.now,
    );
    this.apply(startCase(program, { ...facts, inputs: values, inputProblems: problems }, this.world));
  }

  apply({ state, commands }) {
    if (state !== this.state) this.state = freeze(parseJson(stringifyJson(state)));
    this.commands.push(...commands);
    for (const command of commands) {
      if (command.type === "open_card") this.cards.push({ ...command.card, status: "open" });
      if (command.type === "close_card") this.cards.find((c) => c.cardId === command.cardId).status = command.status;
      if (command.type === "call_ready") this.ready.add(command.step);
      if (command.type === "spend") this.spent[command.day] = (this.spent[command.day] ?? 0) + command.micros;
      if (command.type === "perform_call") {
        this.ready.delete(command.call.step);
        this.underWay.set(command.call.step, command.call);
        this.performed.push(command.call);
      }
      if (command.type === "call_over") {
        this.ready.delete(command.step);
        this.underWay.delete(command.step);
      }
    }
    return this;
  }

  send(event) {
    const today = new Date(this.world.now).toISOString().slice(0, 10);
    const spentTodayMicros = this.world.spentTodayMicros + (this.spent[today] ?? 0);
    return this.apply(advance(this.program, this.state, event, { ...this.world, spentTodayMicros }));
  }

  with(world) {
    Object.assign(this.world, world);
    return this;
  }

  later(ms) {
    return this.with({ now: this.world.now + ms });
  }

  tick(ms = 0) {
    return this.later(ms).send({ type: "tick" });
  }

  wake() {
    return this.tick(Math.max(0, this.state.wakeAt - this.world.now));
  }

  answer(decision, more = {}, card = this.openCards[0]) {
    card.status = "answered";
    const { step, cardId } = card;
    return this.send({ type: "answer", step, cardId, decision, by: ["owner@example.com"], note: null, ...more });
  }

  begin(step = [...this.ready][0]) {
    return this.send({ type: "begin_call", step });
  }

  report(result, { step, attempt } = this.performed.at(-1)) {
    return this.send({ type: "call_result", step, attempt, result });
  }

  succeed(output = {}, usage = undefined) {
    return this.begin().report({ kind: "succeeded", output, usage });
  }

  miss(kind, more = {}) {
    return this.begin().report({ kind, error: error(kind), ...more });
  }

  cancel() {
    return this.send({ type: "cancel", reason: "No longer needed." });
  }

  retry(program = this.program, world = {}) {
    return new Run(program, { inputs: this.state.inputs, start: { id: "case2", reuse: this.recording }, world });
  }

  get recording() {
    return parseJson(stringifyJson(recordingOf(this.program, this.state)));
  }

  get past() {
    return { recording: this.recording, ran: this.program };
  }

  get openCards() {
    return this.cards.filter((card) => card.status === "open");
  }

  get statuses() {
    return this.state.steps.map((step) => step.status);
  }

  get ending() {
    return [this.state.status, this.state.outcome?.code];
  }
}

export const start = (nodes, spec = {}, options = {}) => new Run(programOf(nodes, spec), options);
export const shadow = { world: { rollout: "shadow" } };
