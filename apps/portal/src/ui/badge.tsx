import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "../lib/cn";
import { type Tone, toneGround, toneText } from "./tone";

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, title, className, children }: BadgeProps): ReactNode {
  return (
    <span
      title={title}
      className={cn(
        "inline-flex h-5.5 max-w-full shrink-0 items-center gap-1 rounded-md px-1.5 align-middle font-medium text-xs",
        toneGround[tone],
        toneText[tone],
        className,
      )}
    >
      {Icon && <Icon className="size-3.5" />}
      <span className="truncate">{children}</span>
    </span>
  );
}

/** An icon on a tinted square, to lead a row or a heading. */
export function IconTile({ tone = "neutral", icon: Icon }: { tone?: Tone; icon: LucideIcon }): ReactNode {
  return (
    <span className={cn("grid size-7 shrink-0 place-items-center rounded-lg", toneGround[tone], toneText[tone])}>
      <Icon />
    </span>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-grid h-5 min-w-5 place-items-center rounded border bg-sunken px-1 font-sans text-muted text-xs">
      {children}
    </kbd>
  );
}
