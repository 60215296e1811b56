import type { Feature } from "../../platform/operations/feature";
import { lapsedLeases } from "./lapsed-leases";
import { readyCalls } from "./ready-calls";

export const calls: Feature = { duties: [lapsedLeases, readyCalls] };
