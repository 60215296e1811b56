import type { OidcError, SignedIn } from "@loopgate/spec";
import { useMutation } from "@tanstack/react-query";
import { useLocation, useNavigate, useSearch } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { gateway } from "../../api/client";
import { queryClient } from "../../api/query-client";
import { callSessionRoute } from "../../api/session";
import { usePageTitle } from "../../lib/title";
import { Button } from "../../ui/button";
import { Logo } from "../../ui/logo";
import { ErrorNotice, Notice } from "../../ui/notice";
import { Loading } from "../../ui/states";
import { ChoosePassword } from "./choose-password";
import { SignInForm } from "./sign-in-form";
import { rememberWantedPage, takeWantedPage } from "./wanted-page";

const oidcExplanations: Record<OidcError, string> = {
  oidc_failed: "Your identity provider did not complete the sign-in. Try again.",
  email_unverified: "Your identity provider has not verified your email address. Verify it there, then try again.",
  unknown_person: "Nobody here has that account's email address. Ask an admin to add you.",
  another_account:
    "Another account of your identity provider signs in with that email here. Ask an admin for a new link.",
};

/** Redeems a link. It gives the email of someone who now needs a password to get back in. */
async function redeem({
  token,
  isReset,
}: {
  token: string;
  isReset: boolean;
}): Promise<{ mind: SignedIn["mind"]; email: string } | null> {
  const { mind, has_password } = await callSessionRoute("link", { token });
  if (has_password && !isReset) return null;
  const [{ person }, methods] = await Promise.all([gateway.call("orient"), callSessionRoute("methods", {})]);
  // The first admin is not held up: whoever runs the gateway can always get a new link from it.
  return methods.password && (isReset || !person.first_admin) ? { mind, email: person.email } : null;
}

export function SignInPage(): ReactNode {
  usePageTitle("Sign in");
  const navigate = useNavigate();
  const { next, error } = useSearch({ from: "/sign-in" });
  const fragment = new URLSearchParams(useLocation().hash);
  const [accepted, setAccepted] = useState(false);
  // A mail scanner may render an emailed link, and must not use it up.
  const awaitsClick = fragment.has("emailed") && !accepted;
  const [token, isReset] = [fragment.get("token"), fragment.has("reset")];
  const enter = (): void => {
    const remembered = takeWantedPage();
    queryClient.removeQueries();
    void navigate({ href: next ?? remembered ?? "/", replace: true });
  };
  const link = useMutation({ mutationFn: redeem, onSuccess: (newcomer) => newcomer ?? enter() });
  const redeemed = useRef<string>(null);

  useEffect(() => {
    if (next) rememberWantedPage(next);
  }, [next]);

  useEffect(() => {
    if (!token || awaitsClick || redeemed.current === token) return;
    redeemed.current = token;
    void navigate({ to: "/sign-in", search: { next }, replace: true });
    link.mutate({ token, isReset });
  }, [token, isReset, awaitsClick, next, navigate, link.mutate]);

  const isEntering = token !== null || link.isPending || link.data === null;
  return (
    <main className="grid min-h-dvh content-start justify-items-center bg-canvas px-4 pt-[14dvh] pb-8">
      <Logo className="size-11" />
      <h1 className="wrap-anywhere mt-4 mb-6 text-center font-semibold text-xl">
        {link.data ? `Welcome to ${link.data.mind.name}` : "Sign in to Loopgate"}
      </h1>
      <div className="grid w-full max-w-sm grid-cols-1 gap-4 rounded-2xl border bg-surface p-6 shadow-control">
        {awaitsClick && (
          <Button variant="primary" onClick={() => setAccepted(true)}>
            {isReset ? "Choose a new password" : "Accept the invitation"}
          </Button>
        )}
        {isEntering && !awaitsClick && <Loading />}
        {link.data && <ChoosePassword email={link.data.email} onDone={enter} />}
        {!isEntering && !link.data && (
          <>
            <ErrorNotice error={link.error} />
            {error && (
              <Notice tone="danger" role="alert">
                {oidcExplanations[error]}
              </Notice>
            )}
            <SignInForm next={next} onSignedIn={enter} />
          </>
        )}
      </div>
    </main>
  );
}
