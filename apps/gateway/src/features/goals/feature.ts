import type { Feature } from "../../platform/operations/feature";
import type { Deps } from "./deps";
import { exportGoal, exportGoalRuns } from "./exports";
import { goalCalls } from "./goal-calls";
import { goalAct, moveHandlers } from "./moves";
import { getGoal, listGoals } from "./read";
import { deleteGoal } from "./remove";
import { listRunners, reportRunner } from "./runners";
import { simpleFormHandlers } from "./simple-form";
import { goalImport, goalStart } from "./start";
import { goalTimers } from "./timers";

export const goals: Feature<Deps> = {
  handlers: {
    goal_start: goalStart,
    list_goals: listGoals,
    get_goal: getGoal,
    ...moveHandlers,
    export_goal: exportGoal,
    import_goal: goalImport,
    export_goal_runs: exportGoalRuns,
    delete_goal: deleteGoal,
    list_runners: listRunners,
    report_runner: reportRunner,
    ...simpleFormHandlers,
  },
  acts: {
    goal_pause: goalAct("pause"),
    goal_resume: goalAct("resume"),
    goal_drop: goalAct("drop"),
    goal_disprove: goalAct("disprove"),
  },
  jobs: [goalTimers, goalCalls],
};
