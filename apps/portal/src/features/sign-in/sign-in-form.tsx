import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { callSessionRoute, sessionPaths } from "../../api/session";
import { Button, buttonClass } from "../../ui/button";
import { Field, TextInput } from "../../ui/form";
import { ErrorNotice } from "../../ui/notice";
import { Loaded } from "../../ui/states";
import { ForgotPassword } from "./forgot-password";

export function SignInForm({ next, onSignedIn }: { next: string | undefined; onSignedIn(): void }): ReactNode {
  const methods = useQuery({ queryKey: ["sign-in methods"], queryFn: () => callSessionRoute("methods", {}) });
  const oidcStart = (more = {}): string =>
    `${sessionPaths.oidcStart}?${new URLSearchParams({ next: next ?? "/", ...more })}`;
  return (
    <Loaded query={methods}>
      {({ password, oidc, oidc_minds }) => (
        <>
          {oidc_minds.length > 0 && (
            <nav aria-label="Your Minds" className="grid grid-cols-1 gap-2 border-b pb-4">
              <p className="text-sm">
                Several Minds have your email. Which one do you want? Enter only one that you know.
              </p>
              {oidc_minds.map(({ mind_id, name, is_new }) => (
                <a key={mind_id} href={oidcStart({ mind_id })} className={buttonClass({ size: "lg" })}>
                  <span className="truncate">{name}</span>
                  {is_new && <span className="font-normal text-muted">new to you</span>}
                </a>
              ))}
            </nav>
          )}
          {oidc && (
            <a href={oidcStart()} className={buttonClass({ variant: password ? "secondary" : "primary", size: "lg" })}>
              Continue with {oidc.name}
            </a>
          )}
          {oidc && password && <p className="text-center text-muted text-xs">or</p>}
          {password && <PasswordForm onSignedIn={onSignedIn} />}
          <p className="text-muted text-sm">
            No way in? Ask an admin for an invitation link. If you run this gateway,{" "}
            <code className="whitespace-nowrap text-xs">loopgate sign-in-link</code> prints one.
          </p>
        </>
      )}
    </Loaded>
  );
}

function PasswordForm({ onSignedIn }: { onSignedIn(): void }): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const [hasForgotten, setForgotten] = useState(false);
  const signIn = useMutation({
    mutationFn: (mind_id: string | undefined) => callSessionRoute("password", { email, password, mind_id }),
    onSuccess: ({ other_minds }, chosen) => (chosen || other_minds.length === 0) && onSignedIn(),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    signIn.mutate(undefined);
  };

  if (signIn.data?.other_minds.length) {
    return (
      <div className="grid grid-cols-1 gap-2">
        <p className="text-sm">You belong to several Minds. Which one do you want?</p>
        {[signIn.data.mind, ...signIn.data.other_minds].map(({ mind_id, name }) => (
          <Button key={mind_id} size="lg" onClick={() => signIn.mutate(mind_id)}>
            <span className="truncate">{name}</span>
          </Button>
        ))}
      </div>
    );
  }
  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <Field label="Email">
        <TextInput
          type="email"
          required
          autoComplete="username"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          className="h-10"
        />
      </Field>
      <Field label="Password">
        <TextInput
          type="password"
          required
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          className="h-10"
        />
      </Field>
      <ErrorNotice error={signIn.error} />
      <Button type="submit" variant="primary" size="lg" busy={signIn.isPending}>
        Sign in
      </Button>
      <Button variant="ghost" onClick={() => setForgotten(true)}>
        Forgot your password?
      </Button>
      {hasForgotten && <ForgotPassword typed={email} onClose={() => setForgotten(false)} />}
    </form>
  );
}
