import type { Feature } from "../../platform/operations/feature";
import { cancelByHand } from "./cancel";
import type { Deps } from "./deps";
import { listCases, listHeldCalls } from "./list";
import { findCase, getCase } from "./read";
import { startCase } from "./start";

export const cases: Feature<Deps> = {
  handlers: {
    start_case: startCase,
    get_case: getCase,
    find_case: findCase,
    list_cases: listCases,
    list_held_calls: listHeldCalls,
  },
  acts: { case_cancel: cancelByHand },
};
