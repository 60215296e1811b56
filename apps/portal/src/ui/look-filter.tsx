import type { ReactNode } from "react";
import { oneOf } from "../lib/search";
import { Select } from "./form";

interface LookFilterProps<Value extends string> {
  label: string;
  /** The name of the choice that filters nothing. */
  any: string;
  looks: Record<Value, { label: string }>;
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

/** A list's filter on one of the product's words, such as a status. */
export function LookFilter<Value extends string>({
  label,
  any,
  looks,
  value,
  onChange,
}: LookFilterProps<Value>): ReactNode {
  const choices = Object.keys(looks) as Value[];
  return (
    <Select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(oneOf(choices, event.target.value))}
      className="max-sm:flex-1 max-sm:basis-32"
    >
      <option value="">{any}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {looks[choice].label}
        </option>
      ))}
    </Select>
  );
}
