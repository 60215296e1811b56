import { type Criterion, type JsonObject, type NextMove, type Phase, shorten } from "@loopgate/spec";
import { isUsedUp } from "../standing/budgets";
import { criteriaThatAre, describeCheck, unheardLenses, unverifiedCriteria } from "../standing/criteria";
import { mayGo } from "../standing/guards";
import { bestRun } from "../standing/metrics";
import { lackOfCriteria, missingOf } from "../standing/missing";
import { isStalled } from "../standing/stall";
import { readySteps } from "../standing/steps";
import type { GoalState } from "../state";

const MOST_MOVES = 7;

const move = (operation: string, input: JsonObject, why: string): NextMove => ({ operation, input, why });
const record = (input: JsonObject, why: string): NextMove => move("goal_record", { ...input, advance: true }, why);
const advance = (to: Phase, why: string): NextMove => move("goal_advance", { to }, why);

/** The legal moves that bring the goal nearer its end, the best first. */
export function nextMovesOf(goal: GoalState, now: number): NextMove[] {
  if (goal.ended_at) return [];
  const held = whileHeld(goal);
  if (held) return [held];
  if (goal.backlog) return inBacklog(goal);
  if (goal.counter) return [move("complete_task", {}, "Do the next task, and then count it.")];
  const address = { goal: goal.slug, ...(goal.owner && { session: goal.owner.session }) };
  const moves = (byPhase[goal.phase]?.(goal, now) ?? []).slice(0, MOST_MOVES);
  const work = moves.map((next) => ({ ...next, input: { ...address, ...next.input } }));
  if (!goal.wait) return work;
  const why = goal.wait.parked
    ? "It is parked, with no wake. Stop here; any move takes it up again."
    : `Sleep until ${goal.wait.wake_at}, when the gateway wakes it. Any move ends the wait early.`;
  return [move("get_goal", { goal: goal.slug, wait: "50s" }, why), ...work];
}

export function describeMove({ operation, input, why }: NextMove): string {
  return `${why} ${operation} ${shorten(JSON.stringify(input), 500)}`;
}

function whileHeld({ slug, gate, paused, counter }: GoalState): NextMove | undefined {
  const wait = (why: string): NextMove =>
    counter ? move("loop_status", {}, why) : move("get_goal", { goal: slug, wait: "50s" }, why);
  if (gate) return wait(`Tell your person that the ${gate.gate} gate is in their inbox, and wait for the answer.`);
  if (paused?.by.kind === "person") return wait("Wait for a person to resume it.");
  return paused ? move("act", { action: "goal_resume", item_id: slug }, "Resume it.") : undefined;
}

function inBacklog({ slug, backlog }: GoalState): NextMove[] {
  const claim = (goal: string | null, why: string): NextMove =>
    move("goal_claim", { goal, session: "<your session>", machine: "<your machine>" }, why);
  const items = backlog?.items ?? [];
  if (items.some(({ status }) => status === "pending"))
    return [claim(slug, "Claim the next item, and drive its goal.")];
  return items
    .filter(({ status }) => status === "claimed")
    .slice(0, MOST_MOVES)
    .map((item) => claim(item.goal_id, "Every item is claimed. Take this one over if its session has gone."));
}

const byPhase: Partial<Record<Phase, (goal: GoalState, now: number) => NextMove[]>> = {
  ORIENT: (goal) =>
    goal.orientation
      ? [advance("PLAN", "Go on to plan.")]
      : [
          record(
            { kind: "orientation", constraints: [], unknowns: [] },
            "Look around, and list what binds you and what you do not know.",
          ),
        ],
  PLAN: inPlan,
  EXECUTE: inExecute,
  VERIFY: inVerify,
  REPAIR: (goal) => [
    mayGo(goal).includes("VERIFY")
      ? advance("VERIFY", "Verify the fix.")
      : record({ kind: "fix", summary: "<what you changed>" }, "Mend what failed, and report it."),
    advance("PLAN", "If the plan was wrong, plan what remains."),
  ],
  REVIEW_GATE: inReview,
  INTEGRATE: inIntegrate,
};

function inPlan(goal: GoalState): NextMove[] {
  if (mayGo(goal).includes("EXECUTE")) return [advance("EXECUTE", "Carry the plan out.")];
  const steps = [{ id: "<id>", name: "<what to do>", done_when: "<how you will know>" }];
  if (lackOfCriteria(goal).length === 0)
    return [move("goal_plan", { steps, advance: true }, "Plan what is missing, in up to 7 steps.")];
  const criteria = [{ id: "<id>", text: "<what must be true>", tier: 1, check: { command: "<what proves it>" } }];
  return [
    move(
      "goal_plan",
      { steps, criteria, advance: true },
      "Plan up to 7 steps, and give the criteria that will prove the goal.",
    ),
  ];
}

function inExecute(goal: GoalState): NextMove[] {
  const steps = readySteps(goal).map(({ id, name }) =>
    record({ kind: "step", step_id: id, status: "<succeeded|failed>" }, `Do "${shorten(name)}", and report it.`),
  );
  const onward = mayGo(goal).includes("VERIFY") ? [advance("VERIFY", "Every step has ended. Check the criteria.")] : [];
  const measures = goal.contract.preference === "discover" ? [measure(goal)] : [];
  return bestRun(goal) ? [...steps, ...onward, ...measures] : [...measures, ...steps, ...onward];
}

function measure({ runs, metric, experiments }: GoalState): NextMove {
  const pending = runs.find(({ status }) => status === "pending");
  const input = {
    kind: "experiment",
    id: pending?.experiment_id ?? `experiment-${experiments.length + 1}`,
    ...(!pending && { hypothesis: "<what you expect>" }),
    status: "<keep|discard|crash|checks_failed>",
    output: `METRIC ${metric?.name ?? "<name>"}=<number>`,
    ...(!metric && { direction: "<minimize|maximize>" }),
  };
  const why = pending ? `Report how ${pending.run_id} ended.` : "Try one hypothesis, and report its output.";
  return move("goal_record", input, why);
}

function verify(criterion: Criterion): NextMove {
  const { id, tier, check } = criterion;
  const command = check && "command" in check ? check.command : check || tier === 0 ? undefined : "<what you ran>";
  const input = {
    kind: "verification",
    criterion_id: id,
    passed: "<true|false>",
    ...(command !== undefined && { command, exit_code: "<its exit code>" }),
    excerpt: "<what it showed>",
  };
  const how =
    shorten(describeCheck(criterion), 200) || (tier === 0 ? "re-read the work" : "run a command that proves it");
  return record(input, `Check ${id} (${how}), and report what happened.`);
}

function mend(goal: GoalState, now: number): NextMove[] {
  const replan = advance("PLAN", "Plan another way to what remains.");
  if (isStalled(goal)) return [{ ...replan, why: "The same failure came again. Plan another way." }];
  return isUsedUp(goal, "max_repair_rounds", now)
    ? [advance("REPAIR", "The repair rounds are used up, so this asks a person for more."), replan]
    : [advance("REPAIR", "Mend what failed."), replan];
}

function inVerify(goal: GoalState, now: number): NextMove[] {
  if (mayGo(goal).includes("REVIEW_GATE")) return [advance("REVIEW_GATE", "The checks pass. Go on to review.")];
  return [
    ...unverifiedCriteria(goal).map(verify),
    ...(criteriaThatAre(goal, "failed").length > 0 ? mend(goal, now) : []),
  ];
}

function inReview(goal: GoalState, now: number): NextMove[] {
  const ways = mayGo(goal);
  if (ways.includes("INTEGRATE")) return [advance("INTEGRATE", "Every criterion is met. Go on to decide.")];
  if (ways.includes("REPAIR")) return mend(goal, now);
  const unheard = goal.contract.criteria.some(({ tier }) => tier === 2) ? unheardLenses(goal) : [];
  const verdicts = unheard.map((lens) =>
    record(
      { kind: "verdict", lens, verdict: "<pass|fail>", reason: "<why>" },
      `Have a reviewer with a fresh context judge the work for ${lens}.`,
    ),
  );
  return [...unverifiedCriteria(goal).map(verify), ...verdicts];
}

function inIntegrate(goal: GoalState, now: number): NextMove[] {
  const best = goal.contract.preference === "discover" ? bestRun(goal) : null;
  if (missingOf(goal, now).length === 0) {
    const input = { decision: "done", reason: "<what proves it>", ...(best && { best_run: best.run_id }) };
    return [move("goal_decide", input, "Nothing is missing. Finish, unless you know of more that is worth doing.")];
  }
  return [
    ...unverifiedCriteria(goal).map(verify),
    ...(goal.runs.some(({ status }) => status === "pending") ? [measure(goal)] : []),
    move(
      "goal_decide",
      { decision: "expand", reason: "<what remains>" },
      "Something is missing. Record what is settled already (a candidate, a surface), and plan the rest.",
    ),
  ];
}
