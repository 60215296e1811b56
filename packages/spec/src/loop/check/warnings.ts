import { actionTraitsOf } from "../built-ins/index";
import { routesOf } from "../catalog";
import { describeUsd } from "../describe/phrases";
import { reachable } from "../flow";
import { nodeFields, traitsOf } from "../nodes";
import type { Call } from "../nodes/descriptor";
import { specDefaults } from "../program";
import { describeDuration, parseDuration } from "../time/duration";
import { isAbove, type ModelRole } from "../vocabulary";
import { countOf, quote } from "../words";
import type { Checking, PlacedNode } from "./draft";
import type { Path } from "./report";

/** What is legal and probably unmeant. */
export function addWarnings(checking: Checking): void {
  warnOfLongWaits(checking);
  warnOfUnreachableNodes(checking);
  warnOfTooManySteps(checking);
  warnOfUnaffordableSteps(checking);
  warnOfBlockedWebhook(checking);
}

function warnOfLongWaits({ draft, nodes, report }: Checking): void {
  const limit = parseDuration(draft.budget?.max_wall_clock ?? "");
  for (const node of nodes) {
    const { waits: field = "" } = traitsOf(node);
    const wait = parseDuration(String(nodeFields(node).find(({ name }) => name === field)?.value ?? ""));
    if (limit === undefined || wait === undefined || wait <= limit) continue;
    report.warn(
      [...node.path, field],
      `This wait of ${describeDuration(wait)} is longer than budget.max_wall_clock (${describeDuration(limit)}), ` +
        "which ends the case first. Shorten it, or raise the budget.",
    );
  }
}

function warnOfUnreachableNodes({ nodes, report }: Checking): void {
  // A misshapen node or route would make sound nodes look cut off.
  if (report.errors.some(({ path }) => /\.(node|when|then|on_fail|on_timeout|on_reject)\b/.test(path))) return;
  for (const list of new Set(nodes.map(({ siblings }) => siblings))) {
    const reached = reachable(list);
    for (const node of list.filter((each) => !reached.has(each))) {
      report.warn(
        node.path,
        `The node ${quote(node.id)} is unreachable: no route leads to it. Add a goto, or remove it.`,
      );
    }
  }
}

function mostSteps(list: PlacedNode[]): number {
  return list.reduce((sum, node) => {
    const { items, max_items: most = specDefaults.maxItems, body } = node;
    const turns = Array.isArray(items) ? Math.min(items.length, most) : most;
    return sum + 1 + (traitsOf(node).ownSteps?.(node) ?? 0) + turns * mostSteps(body);
  }, 0);
}

function warnOfTooManySteps({ draft, nodes, report }: Checking): void {
  const limit = draft.budget?.max_nodes_per_case;
  const steps = mostSteps(nodes[0]?.siblings ?? []);
  if (limit !== undefined && steps > limit) {
    const hasLoop = nodes.some(({ body }) => body.length > 0);
    report.warn(
      ["budget", "max_nodes_per_case"],
      `A case can take ${countOf(steps, "step")}${hasLoop ? " with each for_each at its fullest" : ""}, and ` +
        `max_nodes_per_case ends it at ${limit}. Raise it${hasLoop ? ", or lower max_items" : ""}.`,
    );
  }
}

function warnOfUnaffordableSteps({ catalog, draft, nodes, report }: Checking): void {
  const warn = (path: Path, what: string, leastUsd: number): void => {
    for (const name of ["max_spend_usd", "max_daily_spend_usd"] as const) {
      const budget = draft.budget?.[name];
      if (budget === undefined || (budget > 0 && budget >= leastUsd)) continue;
      report.warn(
        path,
        `${what}, and budget.${name} is ${describeUsd(budget)}, so it can never run. Raise the budget.`,
      );
    }
  };
  const isPaid = (role: ModelRole): boolean =>
    !catalog || routesOf(catalog, role).some((route) => route.input_usd_per_mtok + route.output_usd_per_mtok > 0);

  for (const node of nodes) {
    for (const { action } of traitsOf(node).calls?.(node) ?? []) {
      const cost = catalog?.actions.get(action)?.cost_usd;
      if (cost) warn(node.path, `${quote(action)} costs ${describeUsd(cost)} a call`, cost);
    }
    const role = traitsOf(node).modelRole?.(node);
    if (role && isPaid(role)) warn(node.path, "A model call is paid", 0);
  }
  for (const [index, rubric] of (draft.quality?.rubrics ?? []).entries()) {
    if (rubric?.judge === undefined || !isPaid(rubric.role ?? specDefaults.judgeRole)) continue;
    warn(["quality", "rubrics", index], "A judge is paid", 0);
  }
}

function warnOfBlockedWebhook({ catalog, draft, nodes, report }: Checking): void {
  if (!draft.trigger?.webhook || draft.budget?.max_open_cases !== 1) return;
  const callWaits = ({ action }: Call): boolean =>
    actionTraitsOf(action).waits ||
    isAbove(catalog?.actions.get(action)?.effect ?? "read_only", draft.autonomy?.auto_run_max ?? "irreversible");
  const canWait = (node: PlacedNode): unknown => traitsOf(node).waits ?? traitsOf(node).calls?.(node).some(callWaits);
  if (!nodes.some(canWait)) return;
  report.warn(
    ["budget", "max_open_cases"],
    "This webhook loop can wait and has room for one case, so every delivery queues behind a waiting one. Raise max_open_cases.",
  );
}
