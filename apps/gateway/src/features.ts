import type { Feature } from "./api/feature";

export const features: Feature[] = [];
