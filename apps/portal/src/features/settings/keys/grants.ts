import type { Grant } from "@loopgate/spec";

export const grantWords: Record<Grant, { short: string; meaning: string; isForPeople?: true }> = {
  read: { short: "Read", meaning: "See loops, cases, cards and goals" },
  operate_loops: { short: "Operate", meaning: "Propose loops, start cases and drive goals" },
  manage_loops: { short: "Manage", meaning: "Approve, activate and pause your loops", isForPeople: true },
  donate_actions: { short: "Donate", meaning: "Offer actions for loops to call" },
  run_goals: { short: "Prove", meaning: "Vouch for a goal's checks. For a driver or runner, never for its agent" },
  admin: { short: "Admin", meaning: "Manage people, keys, connections and models", isForPeople: true },
};
