import { type Criterion, type GoalStart, shorten } from "@loopgate/spec";
import { Failure } from "../failure";
import { readPairs } from "../input";
import type { StartOptions } from "./options";
import type { Orders } from "./orders";

const EXPERIMENTS = 5;
/** Working for a stated time can take many quick rounds, and the usual budget would stop it early. */
const ITERATIONS_AGAINST_THE_CLOCK = 100;

/** With no check, that the measurement runs is the criterion. */
export function criteriaFor({ checks = [], checkFor = {}, measure }: Partial<Orders>): Criterion[] {
  const typed = [
    ...checks.map((command, index) => [`check-${index + 1}`, command] as const),
    ...Object.entries(checkFor),
  ];
  return (typed.length === 0 && measure ? [["check-1", measure] as const] : typed).map(([id, command]) => ({
    id,
    text: `${shorten(command, 200)} passes`,
    tier: 1,
    check: { command },
  }));
}

/** The contract that the options ask for. The gateway judges the values. */
export function termsOf(objective: string, options: StartOptions): GoalStart {
  const { slug, atLeast, metric, direction, measure } = options;
  const criteria = criteriaFor({ checks: options.check, checkFor: options.checkFor, measure });
  const produces_code = Boolean(options.review || options.reviewer);
  if (!options.discover && (metric || direction || measure)) {
    throw new Failure("--metric, --direction and --measure go with --discover.", "usage");
  }
  if (criteria.length === 0 && (options.discover || !(options.count || produces_code))) {
    throw new Failure('Say what proves the goal, such as --check "npm test".', "usage");
  }
  const count = options.count ?? (options.discover && !atLeast ? EXPERIMENTS : undefined);
  const budgets = readPairs(options.budget ?? [], (name) => name === "max_wall_clock");
  return {
    objective,
    slug,
    criteria,
    count,
    produces_code,
    at_least: atLeast,
    plan_approval: options.planApproval,
    human_review: options.humanReview,
    budgets: { ...(atLeast && { max_loop_iters: Math.max(ITERATIONS_AGAINST_THE_CLOCK, count ?? 0) }), ...budgets },
    ...(options.discover && { preference: "discover", metric: { name: metric, direction: direction ?? "minimize" } }),
  };
}
