import { ChevronDown, Search } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useState } from "react";
import { cn } from "../lib/cn";

// Phones zoom in on a control whose text is under 16 px.
const controlClass =
  "w-full min-w-0 rounded-lg border border-line-strong bg-raised px-2.5 text-sm shadow-control placeholder:text-muted " +
  "focus-visible:-outline-offset-1 aria-invalid:border-danger max-md:text-lg";

const FieldContext = createContext<{ id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
  className?: string;
  /** One TextInput, TextArea or Select, which is tied to the label, hint and error. */
  children: ReactNode;
}

export function Field({ label, hint, error, optional, className, children }: FieldProps): ReactNode {
  const id = useId();
  const describedBy = hint || error ? `${id}-about` : undefined;
  return (
    <div className={cn("grid min-w-0 content-start gap-1.5", className)}>
      <div className="flex items-baseline justify-between gap-2 text-sm">
        <label htmlFor={id} className="wrap-anywhere font-medium">
          {label}
        </label>
        {optional && <span className="text-muted text-xs">Optional</span>}
      </div>
      <FieldContext value={{ id, "aria-describedby": describedBy, "aria-invalid": Boolean(error) }}>
        {children}
      </FieldContext>
      {describedBy && (
        <p
          id={describedBy}
          role={error ? "alert" : undefined}
          className={cn("wrap-anywhere text-xs", error ? "text-danger" : "text-muted")}
        >
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export function TextInput({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input {...use(FieldContext)} {...rest} className={cn(controlClass, "h-8 max-md:h-10", className)} />;
}

export function TextArea({ className, ...rest }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea
      rows={2}
      {...use(FieldContext)}
      {...rest}
      className={cn(controlClass, "field-sizing-content max-h-96 min-h-14 py-1.5", className)}
    />
  );
}

/** With `fits` it is as wide as its choice, like a word in a sentence. */
export function Select({ className, fits, ...rest }: ComponentProps<"select"> & { fits?: boolean }): ReactNode {
  return (
    <span className={cn("relative block min-w-0", fits && "max-w-full", className)}>
      <select
        {...use(FieldContext)}
        {...rest}
        className={cn(
          controlClass,
          "h-8 appearance-none pr-8 max-md:h-10",
          fits && "field-sizing-content truncate pr-7",
        )}
      />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-2 -translate-y-1/2 text-muted" />
    </span>
  );
}

/** Without `children`, give it an `aria-label`. */
export function Checkbox({ children, className, ...rest }: Omit<ComponentProps<"input">, "type">): ReactNode {
  return (
    <label className={cn("relative flex cursor-pointer items-start gap-2 text-sm", className)}>
      <input type="checkbox" {...rest} className="mt-0.5 size-4 shrink-0 cursor-pointer accent-primary" />
      {children && <span className="min-w-0">{children}</span>}
    </label>
  );
}

interface SearchInputProps {
  label: string;
  value: string;
  /** Called once typing has paused. */
  onSearch(text: string): void;
  className?: string;
}

export function SearchInput({ label, value, onSearch, className }: SearchInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === value) setTyped(undefined);
    if (typed === undefined || typed === value) return;
    const timer = setTimeout(() => onSearch(typed), 200);
    return () => clearTimeout(timer);
  }, [typed, value, onSearch]);
  return (
    <span className={cn("relative block", className)}>
      <Search className="pointer-events-none absolute top-1/2 left-2.5 -translate-y-1/2 text-muted" />
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        className="pl-8"
      />
    </span>
  );
}
