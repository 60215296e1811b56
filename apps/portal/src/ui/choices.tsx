import { type ReactNode, useId } from "react";
import { cn } from "../lib/cn";

interface ChoicesProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  choices: readonly { value: Value; label: string; hint?: ReactNode }[];
  value: Value;
  onChange: (value: NoInfer<Value>) => void;
  className?: string;
}

/** One of a few, each with room for a line that says what it means. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={cn("grid min-w-0 gap-2", props.className)}>
      <legend className={cn("mb-1.5 font-medium text-sm", props.hideLabel && "sr-only")}>{props.label}</legend>
      {props.choices.map(({ value, label, hint }) => (
        <label
          key={value}
          className="flex cursor-pointer items-start gap-2.5 rounded-lg border px-3 py-2.5 text-sm hover:bg-sunken has-checked:border-accent has-checked:bg-accent-soft"
        >
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            className="mt-0.5 size-4 shrink-0 accent-primary"
          />
          <span className="min-w-0">
            <span className="block font-medium">{label}</span>
            {hint && <span className="wrap-anywhere block text-muted">{hint}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
