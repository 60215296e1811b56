import type { Feature } from "../api/feature";
import { dueStatement, sweepDue } from "../store/sweep-due";
import type { Duty } from "../work/duty";
import { dutyNames } from "../work/duty-names";
import { advanceCase } from "./advance-case";
import { cancelCase } from "./cancel";
import { listCases, listHeldCalls } from "./list";
import { findCase, getCase } from "./read";
import { startCase } from "./start";

const DUE_CASES = dueStatement("cases", "wake_at");

const deadlines: Duty = {
  name: dutyNames.deadlines,
  everyMs: 1000,
  sweep: (services) =>
    sweepDue(services, DUE_CASES, ({ id, lineage_id, loop_id }) =>
      services.store.change({ lineageId: lineage_id, loopId: loop_id, caseIds: [id] }, (lineage) =>
        advanceCase(services, lineage, id, { type: "tick" }),
      ),
    ),
};

export const cases: Feature = {
  handlers: {
    start_case: startCase,
    get_case: getCase,
    find_case: findCase,
    list_cases: listCases,
    list_held_calls: listHeldCalls,
  },
  acts: { case_cancel: cancelCase },
  duties: [deadlines],
};
