import { useParams } from "@tanstack/react-router";
import { OctagonPause } from "lucide-react";
import type { ReactNode } from "react";
import { useHasGrant } from "../../api/session";
import { haltRequest } from "./use-halts";

/** The stop, for the navigation bars. On a loop's page it offers that loop first. */
export function HaltButton({ className, iconClass }: { className: string; iconClass?: string }): ReactNode {
  const loopId = useParams({ strict: false, select: (params) => params.loop_id });
  if (!useHasGrant("manage_loops")) return null;
  return (
    <button type="button" onClick={() => haltRequest.set({ loopId })} className={className}>
      <OctagonPause className={iconClass} />
      Halt
    </button>
  );
}
