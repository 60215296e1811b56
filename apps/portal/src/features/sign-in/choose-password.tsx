import { type ReactNode, type SubmitEvent, useState } from "react";
import { useChange } from "../../api/queries";
import { Button } from "../../ui/button";
import { Field, TextInput } from "../../ui/form";
import { ErrorNotice } from "../../ui/notice";
import { NewPasswordField } from "./new-password-field";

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
      <NewPasswordField value={password} onChange={setPassword} className="h-10" />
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
