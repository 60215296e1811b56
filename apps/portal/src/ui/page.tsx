import { ChevronRight } from "lucide-react";
import { Children, type ReactNode, useId } from "react";
import { cn } from "../lib/cn";
import { usePageTitle } from "../lib/title";

interface PageProps {
  title: string;
  /** For the browser's tab, where the heading alone would not tell pages apart. */
  tabTitle?: string;
  /** Links to the pages above this one. */
  trail?: ReactNode[];
  badges?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** For a page that is read from top to bottom. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, tabTitle, trail, badges, subtitle, actions, narrow, children }: PageProps): ReactNode {
  usePageTitle(tabTitle ?? title);
  return (
    <div className={cn("mx-auto grid grid-cols-1 gap-5 px-4 py-5 md:p-8", narrow ? "max-w-4xl" : "max-w-7xl")}>
      <header>
        {trail && (
          <nav aria-label="Breadcrumb" className="mb-2 flex items-center gap-1 text-muted text-sm">
            {Children.map(trail, (crumb) => (
              <>
                <span className="truncate hover:text-ink first:shrink-0">{crumb}</span>
                <ChevronRight className="size-3.5" />
              </>
            ))}
          </nav>
        )}
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0 flex-auto md:flex-1 md:basis-72">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
              <h1 className="wrap-anywhere font-semibold text-xl md:text-2xl">{title}</h1>
              {badges && <div className="flex flex-wrap gap-1.5">{badges}</div>}
            </div>
            {subtitle && <div className="wrap-anywhere mt-1 text-muted text-sm">{subtitle}</div>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      </header>
      {children}
    </div>
  );
}

/** A wide column with a narrow one beside it, or under it on a small screen. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="grid grid-cols-1 gap-5">{children}</div>
      <div className="grid grid-cols-1 gap-5">{aside}</div>
    </div>
  );
}

interface PanelProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** For a table or list that runs to the edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, description, actions, flush, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={title ? id : undefined}
      className={cn("min-w-0 overflow-clip rounded-xl border bg-surface", className)}
    >
      {title && (
        <div className={cn("flex flex-wrap items-center gap-x-4 gap-y-2 px-4 pt-3.5", flush && "border-b pb-3.5")}>
          <div className="min-w-0 flex-1 basis-40">
            <h2 id={id} className="font-semibold">
              {title}
            </h2>
            {description && <p className="text-muted text-sm">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      <div className={cn(!flush && "grid grid-cols-1 gap-4 p-4", !flush && title && "pt-3")}>{children}</div>
    </section>
  );
}

/** Names and values, one `Fact` a line. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid gap-2 text-sm">{children}</dl>;
}

export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-baseline justify-between gap-4">
      <dt className="shrink-0 text-muted">{label}</dt>
      <dd className="wrap-anywhere min-w-0 text-right tabular-nums">{children}</dd>
    </div>
  );
}
