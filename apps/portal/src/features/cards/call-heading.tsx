import type { Effect } from "@loopgate/spec";
import type { ReactNode } from "react";
import { effectLooks, LookBadge } from "../../ui/status";

export function CallHeading({ action, effect }: { action: string; effect?: Effect | null }): ReactNode {
  return (
    <span className="inline-flex max-w-full flex-wrap items-center gap-x-2 gap-y-1">
      <code className="wrap-anywhere font-semibold">{action}</code>
      {effect && <LookBadge look={effectLooks[effect]} />}
    </span>
  );
}
