import type { Feature } from "./api/feature";
import { identity } from "./identity/feature";

export const features: Feature[] = [identity];
