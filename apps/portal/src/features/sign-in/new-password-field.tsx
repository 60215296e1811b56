import type { passwordLength } from "@loopgate/spec";
import type { ReactNode } from "react";
import { Field, TextInput } from "../../ui/form";

const SHORTEST: typeof passwordLength.min = 12;

interface NewPasswordFieldProps {
  value: string;
  onChange(password: string): void;
  className?: string;
}

export function NewPasswordField({ value, onChange, className }: NewPasswordFieldProps): ReactNode {
  return (
    <Field label="New password" hint={`At least ${SHORTEST} characters.`}>
      <TextInput
        type="password"
        required
        minLength={SHORTEST}
        autoComplete="new-password"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={className}
      />
    </Field>
  );
}
