import type { SimpleStatus } from "@loopgate/spec";
import { promiseOf } from "../forms/promise";
import { blockingIssues } from "../forms/simple";
import { statusOf } from "../standing/status";
import type { GoalState } from "../state";

/** Of a folder's loop, or of a folder that has none. */
export function simpleStatusOf(goal: GoalState | undefined): SimpleStatus {
  const [tasks_completed, total_tasks] = [goal?.counter?.completed.length ?? 0, goal?.counter?.total ?? 0];
  const isLive = goal !== undefined && !goal.ended_at && !goal.gate && !goal.paused;
  return {
    has_remaining_tasks: isLive && tasks_completed < total_tasks,
    tasks_completed,
    total_tasks,
    blocking_issues: goal ? blockingIssues(goal) : [],
    completion_reached: goal?.phase === "DONE",
    promise: goal ? promiseOf(goal) : null,
    goal_id: goal?.goal_id ?? null,
    status: goal ? statusOf(goal) : null,
    next: adviceOf(goal, tasks_completed < total_tasks),
  };
}

function adviceOf(goal: GoalState | undefined, hasTasks: boolean): string {
  if (!goal) return "This folder has no loop. Start one with init_loop.";
  if (goal.phase === "DONE") return "The promise holds. Stop.";
  if (goal.ended_at) return "The loop was cancelled. Stop.";
  if (goal.gate) return "Stop, and tell your person what blocks the loop. Only they can clear it, in their inbox.";
  if (goal.paused) return `Stop: ${goal.paused.by.name} has paused the loop.`;
  return hasTasks
    ? "Do the next task, and then call complete_task."
    : "Every task is counted. Make the promise hold and call loop_status, or change it with set_completion_promise.";
}
