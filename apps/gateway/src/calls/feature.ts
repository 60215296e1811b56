import type { Feature } from "../api/feature";
import { lapsedLeases } from "./lapsed-leases";
import { readyCalls } from "./ready-calls";

export const calls: Feature = { duties: [lapsedLeases, readyCalls] };
