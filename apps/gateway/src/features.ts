import type { Feature } from "./api/feature";
import { identity } from "./identity/feature";
import { portal } from "./portal/feature";

export const features: Feature[] = [identity, portal];
