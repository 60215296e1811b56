import type { ReactNode } from "react";
import { Button } from "../../../ui/button";
import { Field, TextInput } from "../../../ui/form";

interface SecretFieldProps {
  label: string;
  isStored: boolean;
  value: string;
  onChange(value: string | null): void;
}

export function SecretField({ label, isStored, value, onChange }: SecretFieldProps): ReactNode {
  return (
    <Field label={label} optional={!isStored}>
      <div className="flex gap-2">
        <TextInput
          type="password"
          autoComplete="new-password"
          placeholder={isStored ? "Stored. Type to replace it." : undefined}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
        {isStored && (
          <Button aria-label={`Remove the stored ${label.toLowerCase()}`} onClick={() => onChange(null)}>
            Remove
          </Button>
        )}
      </div>
    </Field>
  );
}
