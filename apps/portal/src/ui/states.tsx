import type { UseQueryResult } from "@tanstack/react-query";
import { CloudOff, type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { codeOf } from "../api/errors";
import { Button } from "./button";

const skeletonWidths = ["w-2/5", "w-4/5", "w-3/5", "w-2/3"];

export function Loading(): ReactNode {
  return (
    <div role="status" aria-busy aria-label="Loading" className="grid animate-pulse gap-4 p-5">
      {skeletonWidths.map((width) => (
        <div key={width} className={`h-4 rounded bg-hover ${width}`} />
      ))}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  /** Why there is nothing, and what to do about it. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-xl border bg-sunken text-muted">
        <Icon className="size-5" />
      </span>
      <p className="font-semibold">{title}</p>
      {children && <p className="wrap-anywhere mt-1 text-balance text-muted text-sm">{children}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

function ErrorState({ error, onRetry }: { error: Error; onRetry(): void }): ReactNode {
  if (codeOf(error) === "not_found") {
    return (
      <Empty icon={SearchX} title="There is nothing here">
        It may have been removed, or belong to another Mind. Check the link, or look for it in the lists.
      </Empty>
    );
  }
  return (
    <div role="alert">
      <Empty icon={CloudOff} title="This could not be loaded" action={<Button onClick={onRetry}>Try again</Button>}>
        {error.message}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** A query's data, else its loading or error state. What was loaded stays on show if a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={() => query.refetch()} /> : <Loading />;
}
