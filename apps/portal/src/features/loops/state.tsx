import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useSession } from "../../api/session";
import { useClock } from "../../lib/clock";
import { LookBadge, loopStatusLooks, rolloutLooks } from "../../ui/status";

export const ONLY_LOOKS = "A viewer can look, and not change. Ask an admin for the member role.";

export function isEnded({ status }: LoopView): boolean {
  return status === "rejected" || status === "retired";
}

export function useIsBackingOff({ status, backoff_until }: LoopView): boolean {
  return useClock((now) => status === "approved" && backoff_until !== null && Date.parse(backoff_until) > now);
}

/** Why the reader may not manage this loop and its cases, if they may not. */
export function useManageBar(loop: LoopView | undefined): string | null {
  const { person, principal } = useSession();
  if (!principal.grants.includes("manage_loops")) return ONLY_LOOKS;
  if (!loop || loop.owner_id === person.person_id || principal.grants.includes("admin")) return null;
  return `Only its owner, ${loop.owner_name}, or an admin can do this.`;
}

export function useOperateBar(): string | null {
  return useSession().principal.grants.includes("operate_loops") ? null : ONLY_LOOKS;
}

export function LoopBadges({ loop }: { loop: LoopView }): ReactNode {
  return (
    <span className="flex gap-1.5">
      <LookBadge look={loopStatusLooks[loop.status]} />
      {!isEnded(loop) && <LookBadge look={rolloutLooks[loop.rollout]} />}
    </span>
  );
}
