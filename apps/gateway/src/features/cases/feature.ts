import type { Feature } from "../../platform/operations/feature";
import { dutyNames } from "../../platform/queue/duty-names";
import type { Duty } from "../../platform/queue/sweep";
import { advanceCase } from "../../runtime/cases/advance-case";
import { cancelCase } from "../../runtime/cases/cancel";
import { findCase, getCase } from "../../runtime/cases/read";
import { dueStatement, sweepDue } from "../../runtime/store/sweep-due";
import { listCases, listHeldCalls } from "./list";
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
