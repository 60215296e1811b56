import type { LoopView } from "@loopgate/spec";
import type { ReactNode } from "react";
import { useSession } from "../../api/session";
import { useClock } from "../../lib/clock";
import { LookBadge, loopStatusLooks, rolloutLooks } from "../../ui/status";

export function isEnded({ status }: LoopView): boolean {
  return status === "rejected" || status === "retired";
}

/** Approved, whether or not it is paused. */
export function isInService({ status }: LoopView): boolean {
  return status === "approved" || status === "paused";
}

export function useIsBackingOff({ status, backoff_until }: LoopView): boolean {
  return useClock((now) => status === "approved" && backoff_until !== null && Date.parse(backoff_until) > now);
}

/** Why the reader may not manage this loop and its cases, if they may not. */
export function useManageBar(loop: LoopView | undefined): string | null {
  const { person, principal } = useSession();
  if (!principal.grants.includes("manage_loops")) return "Your role can look, and not change. Ask an admin.";
  if (!loop || loop.owner_id === person.person_id || principal.grants.includes("admin")) return null;
  return `Only its owner, ${loop.owner_name}, or an admin can do this.`;
}

export function useOperateBar(): string | null {
  return useSession().principal.grants.includes("operate_loops") ? null : "Your role can only look. Ask an admin.";
}

export function LoopBadges({ loop }: { loop: LoopView }): ReactNode {
  return (
    <span className="flex gap-1.5">
      <LookBadge look={loopStatusLooks[loop.status]} />
      {!isEnded(loop) && <LookBadge look={rolloutLooks[loop.rollout]} />}
    </span>
  );
}
