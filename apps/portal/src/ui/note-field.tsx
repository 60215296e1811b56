import type { ReactNode } from "react";
import { Field, TextArea } from "./form";

interface NoteFieldProps {
  value: string;
  onChange(note: string): void;
  label?: string;
  required?: boolean;
}

/** The note that goes on the record with a decision. */
export function NoteField({ value, onChange, label = "Note", required }: NoteFieldProps): ReactNode {
  return (
    <Field label={label} optional={!required}>
      <TextArea
        required={required}
        data-afterthought={required ? undefined : ""}
        maxLength={10_000}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
