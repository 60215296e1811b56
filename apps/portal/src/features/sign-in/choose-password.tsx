import type { passwordLength } from "@loopgate/spec";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useChange } from "../../api/queries";
import { Button } from "../../ui/button";
import { Field, TextInput } from "../../ui/form";
import { ErrorNotice } from "../../ui/notice";

const SHORTEST: typeof passwordLength.min = 12;

export function ChoosePassword({ email, onDone }: { email: string; onDone(): void }): ReactNode {
  const [password, setPassword] = useState("");
  const save = useChange("set_password", { onSuccess: onDone });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    save.mutate({ password });
  };
  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <p className="text-muted text-sm">Your link works only once. Choose a password so that you can come back.</p>
      <Field label="Email">
        <TextInput type="email" readOnly autoComplete="username" value={email} className="h-10 bg-sunken" />
      </Field>
      <Field label="New password" hint={`At least ${SHORTEST} characters.`}>
        <TextInput
          type="password"
          required
          minLength={SHORTEST}
          autoComplete="new-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          className="h-10"
        />
      </Field>
      <ErrorNotice error={save.error} />
      <Button type="submit" variant="primary" size="lg" busy={save.isPending}>
        Save and continue
      </Button>
      <Button variant="ghost" onClick={onDone}>
        Skip for now
      </Button>
    </form>
  );
}
