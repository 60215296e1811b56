import type { Feature } from "../../platform/operations/feature";
import { haltedCases, haltedDeliveries } from "../../runtime/halts/resume";
import { createHalt } from "./create";
import type { Deps } from "./deps";
import { liftHalt } from "./lift";
import { listHalts } from "./view";
import { cancelHaltedCases, listHaltedCases } from "./waiting";

export const halts: Feature<Deps> = {
  handlers: {
    create_halt: createHalt,
    list_halts: listHalts,
    list_halted_cases: listHaltedCases,
    cancel_halted_cases: cancelHaltedCases,
    lift_halt: liftHalt,
  },
  jobs: [haltedCases, haltedDeliveries],
};
