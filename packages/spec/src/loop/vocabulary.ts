import { z } from "zod";

/** Ordered from least to most harmful. */
export const effects = ["read_only", "reversible", "irreversible"] as const;
export const effectSchema = z.enum(effects);
export type Effect = z.infer<typeof effectSchema>;

export function isAbove(effect: Effect, limit: Effect): boolean {
  return effects.indexOf(effect) > effects.indexOf(limit);
}

export const modelRoles = ["fast", "explore", "coding", "deep", "review"] as const;
export const modelRoleSchema = z.enum(modelRoles);
export type ModelRole = z.infer<typeof modelRoleSchema>;

export const efforts = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof efforts)[number];

export const rolloutSchema = z.enum(["shadow", "active"]);
export type Rollout = z.infer<typeof rolloutSchema>;
