import { Bot, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface QuotedProps {
  /** Whose words they are: "Written by Claude". */
  source: ReactNode;
  icon?: LucideIcon;
  children: ReactNode;
}

/** Prose from an agent, a service or a person, set apart so that it cannot pass for the gateway's. */
export function Quoted({ source, icon: Icon = Bot, children }: QuotedProps): ReactNode {
  return (
    <figure className="min-w-0 border-line-strong border-l-2 pl-3">
      <figcaption className="wrap-anywhere mb-1 flex items-center gap-1.5 text-muted text-xs">
        <Icon className="size-3.5" />
        <span>{source}</span>
      </figcaption>
      <blockquote className="their-text">{children}</blockquote>
    </figure>
  );
}
