import type { ReactNode } from "react";
import { cn } from "../lib/cn";
import { type Tone, toneFill } from "./tone";

/** How much of a limit is used. It is decoration: give the figures in text beside it. */
export function Meter({ share, tone = "accent" }: { share: number; tone?: Tone }): ReactNode {
  return (
    <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-hover">
      <div className={cn("h-full rounded-full", toneFill[tone])} style={{ width: `${Math.min(1, share) * 100}%` }} />
    </div>
  );
}
