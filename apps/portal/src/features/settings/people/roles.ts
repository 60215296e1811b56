import type { Role } from "@loopgate/spec";

export const roles: Record<Role, { label: string; meaning: string }> = {
  viewer: { label: "Viewer", meaning: "Sees everything, and answers the cards that are put to them." },
  member: { label: "Member", meaning: "Also proposes loops, and approves and runs their own." },
  admin: { label: "Admin", meaning: "Manages every loop, and people, keys, connections and models." },
};
