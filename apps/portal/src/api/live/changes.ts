import type { EventView, OperationName } from "@loopgate/spec";

/** What only people and agents change. Running cases and goals, however many, never cause these to be read again. */
const settled: ReadonlySet<string> = new Set<OperationName>([
  "orient",
  "list_people",
  "list_keys",
  "list_halts",
  "list_minds",
  "list_sessions",
  "list_actions",
  "get_action",
  "get_webhook",
  "get_replay",
  "get_revision_diff",
  "list_connections",
  "get_connection",
  "list_model_roles",
  "get_notification_channels",
  "get_notification_choices",
  "check_spec",
  "loop_simulate",
  "try_mandate",
  "draft_mandate",
]);

export function isMovedByWork(operation: string): boolean {
  return !settled.has(operation);
}

/** What a run of events may have changed. */
export class Changes {
  #isEverything = false;
  #hasGoal = false;
  readonly #ids = new Set<string | null>();

  add({ type, loop_id, case_id, goal_id }: Pick<EventView, "type" | "loop_id" | "case_id" | "goal_id">): void {
    // Events of any other kind are rare, and may touch anything.
    if (!/^(case|card|goal)\./.test(type)) this.addEverything();
    if (goal_id) this.#hasGoal = true;
    this.#ids.add(loop_id).add(case_id).add(goal_id);
  }

  addEverything(): void {
    this.#isEverything = true;
  }

  /** A query's key is its operation and its input. */
  touches([operation, input]: readonly unknown[]): boolean {
    if (this.#isEverything) return true;
    // A goal may be addressed by its slug, which events do not carry as an id.
    if (operation === "get_goal" || operation === "list_goals") return this.#hasGoal;
    const { case_id, loop_id, goal_id } = (input ?? {}) as Record<string, string | undefined>;
    const subject = case_id ?? loop_id ?? goal_id;
    return isMovedByWork(String(operation)) && (subject === undefined || this.#ids.has(subject));
  }
}
