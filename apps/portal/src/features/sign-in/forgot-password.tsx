import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callSessionRoute } from "../../api/session";
import { Dialog, FormDialog } from "../../ui/dialog";
import { Field, TextInput } from "../../ui/form";

export function ForgotPassword({ typed, onClose }: { typed: string; onClose(): void }): ReactNode {
  const [email, setEmail] = useState(typed);
  const ask = useMutation({ mutationFn: () => callSessionRoute("forgotPassword", { email }) });
  if (ask.isSuccess) {
    return (
      <Dialog
        title="Look in your mail"
        description={`If ${email} belongs to someone here, a link is on its way. It works for an hour.`}
        onClose={onClose}
      >
        <p className="text-muted text-sm">
          No mail comes if your Mind has no mail server, or if you are this gateway's first admin. Then ask an admin for
          a link, or run <code className="whitespace-nowrap text-xs">loopgate sign-in-link</code> where the gateway
          runs.
        </p>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Forgot your password?"
      description="We mail you a link with which you choose a new one."
      submitLabel="Send the link"
      busy={ask.isPending}
      error={ask.error}
      onSubmit={() => ask.mutate()}
      onClose={onClose}
    >
      <Field label="Your email">
        <TextInput
          type="email"
          required
          autoComplete="username"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
