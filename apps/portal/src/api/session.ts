import { type ProblemDetails, RefusalError } from "@loopgate/sdk";
import type { Grant, OutputOf, sessionRoutes } from "@loopgate/spec";
import { createContext, use } from "react";
import type { z } from "zod";

export type Session = OutputOf<"orient">;
export const SessionContext = createContext<Session | null>(null);

/** Who is signed in. For pages inside the shell. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession was called outside the shell.");
  return session;
}

export function useHasGrant(grant: Grant): boolean {
  return useSession().principal.grants.includes(grant);
}

type Routes = typeof sessionRoutes;
type JsonRoute = "methods" | "link" | "password" | "forgotPassword" | "signOut";

// Repeated here, and held to the originals by their types, because importing those would load every schema.
export const sessionPaths: { [Name in JsonRoute | "oidcStart"]: Routes[Name]["path"] } = {
  methods: "/auth/methods",
  link: "/auth/link",
  password: "/auth/password",
  forgotPassword: "/auth/forgot-password",
  signOut: "/auth/sign-out",
  oidcStart: "/auth/oidc/start",
};

export async function callSessionRoute<Name extends JsonRoute>(
  name: Name,
  input: z.input<Routes[Name]["input"]>,
): Promise<z.output<Routes[Name]["output"]>> {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  const response = await fetch(sessionPaths[name], name === "methods" ? {} : post).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (!body) throw new Error("The gateway did not answer. Check your connection and try again.");
  if (!response?.ok) throw new RefusalError(body as ProblemDetails);
  return body;
}
