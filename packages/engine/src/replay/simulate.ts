import {
  type CaseStatus,
  type CaseTrigger,
  type Catalog,
  caseTriggerSchema,
  checkFields,
  checkPicked,
  formatInstant,
  invalid,
  isJsonObject,
  type Json,
  type JsonObject,
  type Mandate,
  type Outcome,
  type Problem,
  type Program,
  type Rollout,
  type StepView,
} from "@loopgate/spec";
import { advance } from "../case/advance";
import type { Call, CardRequest, Command } from "../case/commands";
import type { CallResult, CaseEvent, DeliveriesOffered } from "../case/events";
import { resolveInputs, startCase } from "../case/start";
import { type CaseState, stepView } from "../case/state";
import { listeningSteps } from "../nodes/event";
import { type OfflineWorld, offlineWorld } from "./offline";
import { type Line, type MadeUpResult, Script } from "./script";

export interface SimulationInput {
  inputs?: JsonObject;
  trigger?: Partial<CaseTrigger>;
  /** Active unless given, so that the made-up results of mutations are used. */
  rollout?: Rollout;
  /** By node id, one for each visit. */
  results?: Record<string, readonly MadeUpResult[]>;
  mandate?: Mandate;
}

export interface Simulation {
  status: CaseStatus;
  outcome: Outcome | null;
  output: Json;
  steps: StepView[];
  warnings: Problem[];
}

const FREE_ROUTE = { connection: "simulation", model: "simulated", input_usd_per_mtok: 0, output_usd_per_mtok: 0 };

/** Lets a draft with model nodes be tried before any model is set up. */
export function withSimulatedModel<Given extends Catalog>(catalog: Given): Given {
  return catalog.models.fast?.length ? catalog : { ...catalog, models: { ...catalog.models, fast: [FREE_ROUTE] } };
}

/** Runs a program with made-up results. Throws `invalid` for inputs or answers that a real case would refuse. */
export function simulate(program: Program, input: SimulationInput, catalog: Catalog, now: number): Simulation {
  const { rollout = "active" } = input;
  const world = offlineWorld(withSimulatedModel(catalog), rollout, now, input.mandate);
  const trigger = triggerOf(program, input.trigger ?? {}, now);
  const start = { id: "simulation", trigger, previousStartedAt: null, byAgent: false, rollout };
  const { values, problems } = resolveInputs(program, input.inputs ?? {}, start, now);
  if (problems.length > 0) throw invalid(problems);

  // As if one of the mandate's starters had started it.
  const starter = [input.mandate?.starters ?? []].flat().flatMap((name) => [name, name.toLowerCase()]);
  const { state, commands } = startCase(program, { ...start, inputs: values, starter }, world);
  world.count(commands);
  return new Rehearsal(program, world, new Script(input.results ?? {}), state, commands).play();
}

function triggerOf({ trigger }: Program, given: Partial<CaseTrigger>, now: number): CaseTrigger {
  const usual = "webhook" in trigger ? "webhook" : "manual" in trigger ? "manual" : "schedule";
  const headers = Object.entries(given.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    source: given.source ?? usual,
    due_at: given.due_at ?? formatInstant(now),
    body: given.body ?? null,
    headers: Object.fromEntries(headers),
    ...(given.query && { query: given.query }),
  };
}

const madeUpDelivery = /* @__PURE__ */ caseTriggerSchema.pick({ body: true, headers: true }).strict();

/** Plays the gateway's part: it carries out each command from the script. */
class Rehearsal {
  private readonly warnings: Problem[] = [];
  /** Steps for which the script has nothing. */
  private readonly lacking = new Set<number>();
  /** By step: the result that follows an approval, set aside so that another item does not take it. */
  private readonly approved = new Map<number, Line | undefined>();

  constructor(
    private readonly program: Program,
    private readonly world: OfflineWorld,
    private readonly script: Script,
    private state: CaseState,
    private readonly commands: Command[],
  ) {}

  play(): Simulation {
    while (this.state.wakeAt !== null) {
      const command = this.commands.shift();
      if (command) this.carryOut(command);
      else if (this.lacking.size > 0 && this.state.wakeAt > this.world.now) break;
      else {
        this.moveClockTo(this.state.wakeAt);
        this.send({ type: "tick" });
      }
    }
    const { status, outcome, output, steps } = this.state;
    const views = steps.map((step, position): StepView => {
      const isStuck = this.lacking.has(position) && step.status === "running";
      return { ...stepView(step), card_id: null, ...(isStuck && { status: "waiting" }) };
    });
    const warnings = [...this.warnings, ...this.script.leftovers(this.program)];
    return { status: outcome ? status : "waiting", outcome, output, steps: views, warnings };
  }

  private moveClockTo(ms: number): void {
    if (formatInstant(ms).slice(0, 10) > formatInstant(this.world.now).slice(0, 10)) this.world.spentTodayMicros = 0;
    this.world.now = Math.max(this.world.now, ms);
  }

  private send(event: CaseEvent): void {
    const { state, commands } = advance(this.program, this.state, event, this.world);
    this.state = state;
    this.world.count(commands);
    for (const command of commands) {
      if (command.type === "spend") this.world.spentTodayMicros += command.micros;
      else this.commands.push(command);
    }
  }

  private carryOut(command: Command): void {
    if (command.type === "call_ready") this.send({ type: "begin_call", step: command.step });
    else if (command.type === "listen") this.deliver(command.step);
    else if (command.type === "perform_call") this.perform(command.call);
    else if (command.type === "open_card" && command.card.step !== null) this.answer(command.card, command.card.step);
  }

  private idOf(step: number): string {
    return this.state.steps[step]?.id ?? "";
  }

  private lack(step: number, example: string): void {
    const id = this.idOf(step);
    const isNews = ![...this.lacking].some((other) => this.idOf(other) === id);
    const message = `The simulation stopped at ${id}, which has no result for this visit. Add one, such as ${example}.`;
    if (isNews) this.warnings.push({ path: `results.${id}`, message });
    this.lacking.add(step);
  }

  private warnOnce(path: string, message: string): void {
    if (!this.warnings.some((warning) => warning.path === path)) this.warnings.push({ path, message });
  }

  private answer(card: CardRequest, step: number): void {
    const id = this.idOf(step);
    const line = this.script.take(id);
    if (!line) {
      this.lack(
        step,
        card.kind === "question" ? '{"decision": "approve"}' : '{"output": {}} or {"decision": "reject"}',
      );
      return;
    }
    if (card.kind === "question" && !line.decision) {
      throw invalid([
        { path: line.path, message: `${id} is a question. Give a decision: approve, reject or timeout.` },
      ]);
    }
    const { decision = "approve", note = null } = line;
    if (decision === "timeout") return;
    if (card.reason && !line.decision)
      this.warnOnce(`results.${id}`, `The owner would be asked before ${id}, and is taken to approve. ${card.reason}`);
    if (card.kind === "action" && decision === "approve") {
      const following = (): Line | undefined => (this.script.peek(id)?.decision ? undefined : this.script.take(id));
      this.approved.set(step, isCallResult(line) ? line : following());
    }
    const isFilledIn = card.kind === "question" && decision === "approve";
    const form = isFilledIn ? checkFields(card.fields, line.values ?? {}, `${line.path}.values`) : undefined;
    if (form?.problems.length) throw invalid(form.problems);
    const picked = isFilledIn ? checkPicked(card.pick, line.picked, `${line.path}.picked`) : undefined;
    const { cardId } = card;
    this.send({ type: "answer", step, cardId, decision, by: ["owner"], note, values: form?.values, picked });
  }

  private deliver(step: number): void {
    const offer = (deliveries: DeliveriesOffered["deliveries"]): void =>
      this.send({ type: "deliveries", step, deliveries, isRest: true });
    offer([]);
    while (listeningSteps(this.state).some((listening) => listening.step === step)) {
      const line = this.script.take(this.idOf(step));
      if (!line) this.lack(step, '{"output": {"body": {}}} or {"decision": "timeout"}');
      if (!line || line.decision === "timeout") return;
      const delivery = madeUpDelivery.safeParse(line.output);
      if (!delivery.success)
        throw invalid([{ path: `${line.path}.output`, message: 'Give a delivery, as {"body": …, "headers": {…}}.' }]);
      offer([{ seq: 1, trigger: triggerOf(this.program, delivery.data, this.world.now) }]);
      if (this.state.steps[step]?.status === "waiting")
        this.warnings.push({ path: line.path, message: "This delivery was passed over: it does not fit match." });
    }
  }

  private perform({ step, attempt }: Call): void {
    const line = this.approved.has(step) ? this.approved.get(step) : this.takeCallResult(this.idOf(step));
    const { action = "" } = this.state.steps[step] ?? {};
    const status = /^http\.(get|send)$/.test(action) && isJsonObject(line?.output) ? line.output.status : undefined;
    if (line && line.error === undefined && Number(status) >= 300)
      this.warnOnce(
        line.path,
        `This counts as a success, though a real ${status} fails its step. Give an error as well.`,
      );
    if (line) this.send({ type: "call_result", step, attempt, result: callResultOf(line) });
    else this.lack(step, '{"output": …}, shaped as its action describes, or {"error": "It is down."}');
  }

  private takeCallResult(id: string): Line | undefined {
    for (let line = this.script.take(id); line; line = this.script.take(id)) {
      if (isCallResult(line)) return line;
      this.warnings.push({ path: line.path, message: `This decision was not used: nobody is asked before ${id}.` });
    }
    return undefined;
  }
}

function isCallResult({ decision, output, error }: Line): boolean {
  return decision === undefined || output !== undefined || error !== undefined;
}

/** An error is final, so that no retry uses up the result meant for the next visit. */
function callResultOf({ output, error }: Line): CallResult {
  if (error === undefined) return { kind: "succeeded", output: output ?? null };
  const { code = "action_failed", message = "The call failed." } =
    typeof error === "string" ? { message: error } : error;
  return { kind: "failed", error: { code, message }, output };
}
