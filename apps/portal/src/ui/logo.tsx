import type { ReactNode } from "react";

/** A loop with a gate in it. */
export function Logo({ className = "size-6" }: { className?: string }): ReactNode {
  return <img src="/favicon.svg" alt="" className={className} />;
}
