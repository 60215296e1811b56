import type { ReactNode } from "react";

export const axisLook = {
  axisLine: false,
  tickLine: false,
  tick: { fill: "var(--color-muted)", fontSize: 12 },
} as const;

export const gridLook = { vertical: false, stroke: "var(--color-line)" } as const;

/** A click on a plot focuses it. Only the keyboard should draw the ring. */
export const plotClass = "size-full tabular-nums [&_:focus:not(:focus-visible)]:outline-none";

export function Swatch({ color }: { color: string }): ReactNode {
  return <span aria-hidden className="size-2 shrink-0 rounded-full" style={{ background: color }} />;
}

/** What floats over the point that the reader is on. */
export function Tip({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="status" className="grid max-w-60 gap-1 rounded-lg border bg-raised px-2.5 py-2 text-xs shadow-float">
      <p className="wrap-anywhere font-medium">{title}</p>
      {children}
    </div>
  );
}
